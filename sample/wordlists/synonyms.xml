<?xml version="1.0" encoding="UTF-8"?>
<synonyms>
<syn level="4.0"><w1>avlida</w1><w2>dö</w2></syn>
<syn level="4.0"><w1>begynnelse</w1><w2>början</w2></syn>
<syn level="4.0"><w1>begynnelse</w1><w2>start</w2></syn>
<syn level="4.0"><w1>drabba</w1><w2>träffa</w2></syn>
<syn level="4.0"><w1>dispyt</w1><w2>gräl</w2></syn>
<syn level="4.0"><w1>dispyt</w1><w2>bråk</w2></syn>
<syn level="4.0"><w1>erhålla</w1><w2>få</w2></syn>
<syn level="4.0"><w1>förtära</w1><w2>äta</w2></syn>
<syn level="4.0"><w1>kostsam</w1><w2>dyr</w2></syn>
<syn level="4.0"><w1>vistas</w1><w2>vara</w2></syn>
<syn level="4.0"><w1>vistas</w1><w2>bo</w2></syn>
<syn level="4.0"><w1>avyttra</w1><w2>sälja</w2></syn>
<syn level="4.0"><w1>dryfta</w1><w2>diskutera</w2></syn>
<syn level="4.0"><w1>gemål</w1><w2>make</w2></syn>
<syn level="4.0"><w1>gemål</w1><w2>maka</w2></syn>
<syn level="4.0"><w1>idog</w1><w2>flitig</w2></syn>
<syn level="4.0"><w1>spörsmål</w1><w2>fråga</w2></syn>
<syn level="4.0"><w1>vredgad</w1><w2>arg</w2></syn>
</synonyms>
