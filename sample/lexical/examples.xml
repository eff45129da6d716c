<LexicalResource>
<Sense><SenseExample><feat att="text" val="Hennes farfar avled i våras."/></SenseExample></Sense>
<Sense><SenseExample><feat att="text" val="I begynnelsen var föreningen liten."/></SenseExample></Sense>
<Sense><SenseExample><feat att="text" val="Stormen drabbade hela kusten."/></SenseExample></Sense>
<Sense><SenseExample><feat att="text" val="Grannarna hade en dispyt om häcken."/></SenseExample></Sense>
<Sense><SenseExample><feat att="text" val="Alla medlemmar erhåller ett kort."/></SenseExample></Sense>
<Sense><SenseExample><feat att="text" val="Maten ska förtäras samma dag."/></SenseExample></Sense>
<Sense><SenseExample><feat att="text" val="Bygget blev kostsamt för kommunen."/></SenseExample></Sense>
<Sense><SenseExample><feat att="text" val="Familjen vistas på landet i juli."/></SenseExample></Sense>
<Sense><SenseExample><feat att="text" val="Bolaget avyttrade två fastigheter."/></SenseExample></Sense>
<Sense><SenseExample><feat att="text" val="Styrelsen ska dryfta saken i morgon."/></SenseExample></Sense>
<Sense><SenseExample><feat att="text" val="Kungen kom med sin gemål."/></SenseExample></Sense>
<Sense><SenseExample><feat att="text" val="Hon är en idog elev."/></SenseExample></Sense>
<Sense><SenseExample><feat att="text" val="Det är ett svårt spörsmål."/></SenseExample></Sense>
<Sense><SenseExample><feat att="text" val="Han blev vredgad av svaret."/></SenseExample></Sense>
</LexicalResource>
