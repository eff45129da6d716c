# DVC does not follow imports, so each stage lists the library modules that it uses.
# `python -m scripts.sync_deps` keeps those lines right.
stages:
  fetch:
    cmd: python -m stages.fetch data/downloads
    params: [fetch]
    deps:
      - stages/fetch.py
      - ${library}/storage/download.py
      - ${library}/storage/manifest.py
    outs:
      - data/downloads: {persist: true, cache: false}

  cc100:
    cmd: python -m stages.cc100 data/paragraphs
    params: [cc100]
    deps:
      - ${cc100.path}
      - stages/cc100.py
      - ${library}/corpus/readers.py
      - ${library}/storage/batches.py
      - ${library}/storage/manifest.py
      - ${library}/storage/shards.py
      - ${library}/text/normalise.py
    outs: [data/paragraphs]

  gigaword:
    cmd: python -m stages.gigaword data/reference
    params: [gigaword, lengths, set_aside, test_sets]
    deps:
      - ${gigaword.path}
      - ${test_sets.folder}
      - stages/gigaword.py
      - ${library}/corpus/filters.py
      - ${library}/corpus/readers.py
      - ${library}/corpus/reference.py
      - ${library}/evaluation/testsets.py
      - ${library}/storage/batches.py
      - ${library}/storage/manifest.py
      - ${library}/storage/shards.py
      - ${library}/storage/textfile.py
      - ${library}/text/normalise.py
      - ${library}/text/sentences.py
    outs: [data/reference]

  language_model:
    cmd: python -m stages.language_model data/reference models/language_model
    params: [language_model]
    deps:
      - data/reference
      - stages/language_model.py
      - ${library}/corpus/kneser_ney.py
      - ${library}/corpus/language_model.py
      - ${library}/storage/batches.py
      - ${library}/storage/manifest.py
      - ${library}/storage/shards.py
    outs: [models/language_model]

  filter:
    cmd: python -m stages.filter data/paragraphs models/language_model data/sentences
    params: [filter, lengths, set_aside, test_sets]
    deps:
      - data/paragraphs
      - models/language_model
      - ${test_sets.folder}
      - stages/filter.py
      - ${library}/corpus/filtering.py
      - ${library}/corpus/filters.py
      - ${library}/corpus/kneser_ney.py
      - ${library}/corpus/language_model.py
      - ${library}/evaluation/testsets.py
      - ${library}/storage/batches.py
      - ${library}/storage/cluster.py
      - ${library}/storage/manifest.py
      - ${library}/storage/shards.py
      - ${library}/storage/textfile.py
      - ${library}/text/normalise.py
      - ${library}/text/sentences.py
    outs: [data/sentences]

  distill:
    cmd: python -m stages.distill data/reference models/students
    params: [distill, seed, teacher]
    deps:
      - data/reference
      - ${distill.benchmark}
      - stages/distill.py
      - ${library}/mining/benchmark.py
      - ${library}/mining/embedding.py
      - ${library}/mining/imitation.py
      - ${library}/mining/layer_student.py
      - ${library}/mining/static_student.py
      - ${library}/mining/vectors.py
      - ${library}/mining/word_table.py
      - ${library}/storage/batches.py
      - ${library}/storage/cluster.py
      - ${library}/storage/manifest.py
      - ${library}/storage/shards.py
      - ${library}/storage/textfile.py
    outs: [models/students]

  embed:
    cmd: python -m stages.embed data/sentences models/students data/vectors
    params: [embed]
    deps:
      - data/sentences
      - models/students
      - stages/embed.py
      - ${library}/mining/embedding.py
      - ${library}/mining/vectors.py
      - ${library}/mining/word_table.py
      - ${library}/storage/batches.py
      - ${library}/storage/cluster.py
      - ${library}/storage/manifest.py
      - ${library}/storage/shards.py
    outs: [data/vectors]

  index:
    cmd: python -m stages.index data/vectors data/index
    params: [index]
    deps:
      - data/vectors
      - stages/index.py
      - ${library}/mining/index.py
      - ${library}/mining/vectors.py
      - ${library}/storage/batches.py
      - ${library}/storage/cluster.py
      - ${library}/storage/manifest.py
      - ${library}/storage/shards.py
    outs: [data/index]

  mine:
    cmd: python -m stages.mine data/sentences data/vectors data/index data/candidates
    params: [index, mine]
    deps:
      - data/sentences
      - data/vectors
      - data/index
      - stages/mine.py
      - ${library}/mining/index.py
      - ${library}/mining/pairs.py
      - ${library}/mining/search.py
      - ${library}/mining/vectors.py
      - ${library}/storage/batches.py
      - ${library}/storage/cluster.py
      - ${library}/storage/manifest.py
      - ${library}/storage/shards.py
    outs: [data/candidates]

  screen:
    cmd: python -m stages.screen data/candidates data/screened
    params: [screen]
    deps:
      - data/candidates
      - ${screen.block_list}
      - stages/screen.py
      - ${library}/mining/pairs.py
      - ${library}/mining/screening.py
      - ${library}/storage/batches.py
      - ${library}/storage/manifest.py
      - ${library}/storage/shards.py
      - ${library}/storage/textfile.py
      - ${library}/text/facts.py
      - ${library}/text/normalise.py
      - ${library}/text/sentences.py
    outs: [data/screened]

  rescore:
    cmd: python -m stages.rescore data/screened data/rescored
    params: [rescore]
    deps:
      - data/screened
      - stages/rescore.py
      - ${library}/mining/embedding.py
      - ${library}/mining/rescoring.py
      - ${library}/mining/vectors.py
      - ${library}/mining/word_table.py
      - ${library}/storage/batches.py
      - ${library}/storage/cluster.py
      - ${library}/storage/manifest.py
      - ${library}/storage/shards.py
    outs: [data/rescored]

  mswep:
    cmd: python -m stages.mswep data/rescored data/mswep
    params: [mswep, seed]
    deps:
      - data/rescored
      - stages/mswep.py
      - ${library}/mining/mswep.py
      - ${library}/mining/pairs.py
      - ${library}/storage/batches.py
      - ${library}/storage/manifest.py
      - ${library}/storage/shards.py
      - ${library}/storage/textfile.py
      - ${library}/text/normalise.py
    outs: [data/mswep]

  features:
    cmd: python -m stages.features data/mswep data/pairs/mined
    params: [bins.cap, features]
    deps:
      - data/mswep
      - ${features.wordlists}
      - stages/features.py
      - ${library}/control/attributes.py
      - ${library}/control/measuring.py
      - ${library}/control/settings.py
      - ${library}/storage/batches.py
      - ${library}/storage/cluster.py
      - ${library}/storage/download.py
      - ${library}/storage/manifest.py
      - ${library}/storage/shards.py
      - ${library}/storage/textfile.py
      - ${library}/text/dictionary.py
      - ${library}/text/features.py
      - ${library}/text/normalise.py
      - ${library}/text/parse.py
      - ${library}/text/readability.py
      - ${library}/text/sentences.py
      - ${library}/text/vocabulary.py
    outs: [data/pairs/mined]

  select_attributes:
    cmd: python -m stages.select_attributes data/pairs/mined data/attributes.json
    params: [select_attributes]
    deps:
      - data/pairs/mined
      - stages/select_attributes.py
      - ${library}/control/selection.py
      - ${library}/control/settings.py
      - ${library}/storage/download.py
      - ${library}/storage/manifest.py
      - ${library}/storage/textfile.py
      - ${library}/text/dictionary.py
      - ${library}/text/features.py
      - ${library}/text/normalise.py
      - ${library}/text/parse.py
      - ${library}/text/readability.py
      - ${library}/text/sentences.py
      - ${library}/text/vocabulary.py
    outs: [data/attributes.json]

  edit_pairs:
    cmd: python -m stages.edit_pairs data/sentences data/pairs/mined data/pairs/mixed
    params: [bins.cap, edit_pairs, features, seed, test_sets]
    deps:
      - data/sentences
      - data/pairs/mined
      - ${edit_pairs.written}
      - ${features.wordlists}
      - ${test_sets.folder}
      - stages/edit_pairs.py
      - ${library}/control/attributes.py
      - ${library}/control/selection.py
      - ${library}/control/settings.py
      - ${library}/evaluation/testsets.py
      - ${library}/lexical/agreement.py
      - ${library}/lexical/choosing.py
      - ${library}/lexical/clauses.py
      - ${library}/lexical/complexity.py
      - ${library}/lexical/context.py
      - ${library}/lexical/data/classifier
      - ${library}/lexical/data/lexicon.tsv
      - ${library}/lexical/data/opposites.tsv
      - ${library}/lexical/data/terms.tsv
      - ${library}/lexical/findings.py
      - ${library}/lexical/frequencies.py
      - ${library}/lexical/judging.py
      - ${library}/lexical/lexicon.py
      - ${library}/lexical/lexicon_system.py
      - ${library}/lexical/matching.py
      - ${library}/lexical/opposites.py
      - ${library}/lexical/protection.py
      - ${library}/lexical/slots.py
      - ${library}/lexical/substitution.py
      - ${library}/mining/mswep.py
      - ${library}/mining/pairs.py
      - ${library}/rewrite/edit_pairs.py
      - ${library}/rewrite/editing.py
      - ${library}/rewrite/mixing.py
      - ${library}/rewrite/nominals.py
      - ${library}/rewrite/nominals.tsv
      - ${library}/rewrite/ordering.py
      - ${library}/rewrite/relatives.py
      - ${library}/rewrite/safe_cuts.py
      - ${library}/rewrite/shortening.py
      - ${library}/rewrite/splitting.py
      - ${library}/rewrite/syntax.py
      - ${library}/rewrite/trimming.py
      - ${library}/rewrite/voice.py
      - ${library}/rewrite/wording.py
      - ${library}/storage/batches.py
      - ${library}/storage/cluster.py
      - ${library}/storage/download.py
      - ${library}/storage/manifest.py
      - ${library}/storage/shards.py
      - ${library}/storage/textfile.py
      - ${library}/text/dictionary.py
      - ${library}/text/edits.py
      - ${library}/text/facts.py
      - ${library}/text/features.py
      - ${library}/text/irregular.tsv
      - ${library}/text/normalise.py
      - ${library}/text/paradigms.py
      - ${library}/text/parse.py
      - ${library}/text/readability.py
      - ${library}/text/sentences.py
      - ${library}/text/vocabulary.py
      - ${library}/text/wholeness.py
    outs: [data/pairs/mixed]

  validate:
    cmd: >-
      python -m stages.validate data/pairs data/attributes.json data/sentences expectations
      reports/data_docs reports/validation.json
    params: [bins, checks, lengths, mine, mswep, screen, test_sets]
    deps:
      - data/pairs/mined
      - data/pairs/mixed
      - data/attributes.json
      - data/sentences
      - expectations
      - ${test_sets.folder}
      - stages/validate.py
      - ${library}/control/settings.py
      - ${library}/evaluation/testsets.py
      - ${library}/mlops/data_checks.py
      - ${library}/mlops/data_tables.py
      - ${library}/storage/batches.py
      - ${library}/storage/shards.py
      - ${library}/storage/textfile.py
      - ${library}/text/normalise.py
      - ${library}/text/sentences.py
    outs: [reports/data_docs, reports/validation.json]

  pretrain:
    foreach: ${pretrain}
    do:
      cmd: ${launcher} -m stages.pretrain ${key} data/sentences models/bases/${key}
      params: [compact, "pretrain.${key}", seed]
      deps:
        - data/sentences
        - stages/pretrain.py
        - ${library}/models/base.py
        - ${library}/models/bundled.py
        - ${library}/models/bundled_model/base
        - ${library}/models/compact.py
        - ${library}/models/loop.py
        - ${library}/models/pretraining.py
        - ${library}/storage/batches.py
        - ${library}/storage/manifest.py
        - ${library}/storage/shards.py
      outs:
        - models/bases/${key}

  train:
    foreach: ${models}
    do:
      cmd: >-
        ${launcher} -m stages.train ${key} models/bases/${item.base} data/pairs/${item.pairs}
        data/attributes.json models/trained/${key}
      params: [bins, decoding, features, "models.${key}", seed, train]
      deps:
        - reports/validation.json
        - models/bases/${item.base}
        - data/pairs/${item.pairs}
        - data/attributes.json
        - ${features.wordlists}
        - stages/train.py
        - ${library}/control/attributes.py
        - ${library}/control/selection.py
        - ${library}/control/settings.py
        - ${library}/metrics/sari.py
        - ${library}/models/attention.py
        - ${library}/models/base.py
        - ${library}/models/beam_search.py
        - ${library}/models/decoder.py
        - ${library}/models/folder.py
        - ${library}/models/known_words.py
        - ${library}/models/linear.py
        - ${library}/models/loop.py
        - ${library}/models/model.py
        - ${library}/models/prefixes.py
        - ${library}/models/training.py
        - ${library}/storage/batches.py
        - ${library}/storage/download.py
        - ${library}/storage/manifest.py
        - ${library}/storage/shards.py
        - ${library}/storage/textfile.py
        - ${library}/text/dictionary.py
        - ${library}/text/features.py
        - ${library}/text/normalise.py
        - ${library}/text/parse.py
        - ${library}/text/readability.py
        - ${library}/text/sentences.py
        - ${library}/text/vocabulary.py
      outs:
        - models/trained/${key}

  search_controls:
    foreach: ${models}
    do:
      cmd: python -m stages.search_controls ${key} models/trained/${key} data/mswep models/tuned/${key}
      params: [search_controls, test_sets]
      deps:
        - models/trained/${key}
        - data/mswep
        - ${test_sets.folder}
        - stages/search_controls.py
        - ${library}/control/settings.py
        - ${library}/evaluation/scoring.py
        - ${library}/evaluation/search.py
        - ${library}/evaluation/testsets.py
        - ${library}/evaluation/validation.py
        - ${library}/metrics/bleu.py
        - ${library}/metrics/sari.py
        - ${library}/metrics/scores.py
        - ${library}/models/attention.py
        - ${library}/models/base.py
        - ${library}/models/beam_search.py
        - ${library}/models/decoder.py
        - ${library}/models/folder.py
        - ${library}/models/known_words.py
        - ${library}/models/linear.py
        - ${library}/models/model.py
        - ${library}/models/prefixes.py
        - ${library}/storage/batches.py
        - ${library}/storage/download.py
        - ${library}/storage/manifest.py
        - ${library}/storage/shards.py
        - ${library}/storage/textfile.py
        - ${library}/text/facts.py
        - ${library}/text/normalise.py
        - ${library}/text/parse.py
        - ${library}/text/readability.py
        - ${library}/text/sentences.py
        - ${library}/text/wholeness.py
      outs:
        - models/tuned/${key}

  evaluate:
    foreach: ${models}
    do:
      cmd: >-
        python -m stages.evaluate ${key} models/tuned/${key} data/mswep data/sentences
        reports/evaluations/${key}.json
      params: [evaluate, features, seed, test_sets]
      deps:
        - models/tuned/${key}
        - data/mswep
        - data/sentences
        - ${features.wordlists}
        - ${test_sets.folder}
        - stages/evaluate.py
        - ${library}/control/attributes.py
        - ${library}/control/settings.py
        - ${library}/evaluation/obedience.py
        - ${library}/evaluation/scoring.py
        - ${library}/evaluation/testsets.py
        - ${library}/evaluation/validation.py
        - ${library}/metrics/bleu.py
        - ${library}/metrics/sari.py
        - ${library}/metrics/scores.py
        - ${library}/models/attention.py
        - ${library}/models/base.py
        - ${library}/models/beam_search.py
        - ${library}/models/decoder.py
        - ${library}/models/folder.py
        - ${library}/models/known_words.py
        - ${library}/models/linear.py
        - ${library}/models/model.py
        - ${library}/models/prefixes.py
        - ${library}/storage/batches.py
        - ${library}/storage/download.py
        - ${library}/storage/manifest.py
        - ${library}/storage/shards.py
        - ${library}/storage/textfile.py
        - ${library}/text/dictionary.py
        - ${library}/text/facts.py
        - ${library}/text/features.py
        - ${library}/text/normalise.py
        - ${library}/text/parse.py
        - ${library}/text/readability.py
        - ${library}/text/sentences.py
        - ${library}/text/vocabulary.py
        - ${library}/text/wholeness.py
      outs:
        - reports/evaluations/${key}.json

  report:
    cmd: python -m stages.report data models reports/evaluations reports/summary
    params: [evaluate, models, profile, seed, test_sets]
    deps:
      - reports/evaluations
      - data/sentences/manifest.json
      - data/candidates/manifest.json
      - data/screened/manifest.json
      - data/rescored/manifest.json
      - data/mswep/manifest.json
      - models/students/manifest.json
      - models/tuned
      - ${test_sets.folder}
      - stages/report.py
      - ${library}/evaluation/report.html
      - ${library}/evaluation/report.py
      - ${library}/evaluation/scoring.py
      - ${library}/evaluation/testsets.py
      - ${library}/metrics/baselines.py
      - ${library}/metrics/bleu.py
      - ${library}/metrics/sari.py
      - ${library}/metrics/scores.py
      - ${library}/storage/batches.py
      - ${library}/storage/download.py
      - ${library}/storage/manifest.py
      - ${library}/storage/textfile.py
      - ${library}/text/facts.py
      - ${library}/text/normalise.py
      - ${library}/text/parse.py
      - ${library}/text/readability.py
      - ${library}/text/sentences.py
      - ${library}/text/wholeness.py
    outs: [reports/summary]

  promote:
    cmd: python -m stages.promote models/tuned reports/evaluations data/mswep reports/promotion.json
    params: [evaluate, gates, mlflow, models, test_sets]
    deps:
      - reports/summary
      - reports/evaluations
      - models/tuned
      - data/mswep
      - ${test_sets.folder}
      - stages/promote.py
      - ${library}/control/settings.py
      - ${library}/evaluation/scoring.py
      - ${library}/evaluation/testsets.py
      - ${library}/evaluation/validation.py
      - ${library}/metrics/bleu.py
      - ${library}/metrics/sari.py
      - ${library}/metrics/scores.py
      - ${library}/mlops/promotion.py
      - ${library}/mlops/pyfunc.py
      - ${library}/mlops/registry.py
      - ${library}/mlops/tracking.py
      - ${library}/models/attention.py
      - ${library}/models/base.py
      - ${library}/models/beam_search.py
      - ${library}/models/decoder.py
      - ${library}/models/folder.py
      - ${library}/models/known_words.py
      - ${library}/models/linear.py
      - ${library}/models/model.py
      - ${library}/models/prefixes.py
      - ${library}/storage/batches.py
      - ${library}/storage/download.py
      - ${library}/storage/manifest.py
      - ${library}/storage/shards.py
      - ${library}/storage/textfile.py
      - ${library}/text/facts.py
      - ${library}/text/normalise.py
      - ${library}/text/parse.py
      - ${library}/text/readability.py
      - ${library}/text/sentences.py
      - ${library}/text/wholeness.py
    outs: [reports/promotion.json]

  frequencies:
    cmd: python -m stages.frequencies data/sentences data/frequencies
    params: [features.wordlists, frequencies]
    deps:
      - data/sentences
      - ${features.wordlists}
      - stages/frequencies.py
      - ${library}/lexical/frequencies.py
      - ${library}/storage/batches.py
      - ${library}/storage/manifest.py
      - ${library}/storage/shards.py
      - ${library}/text/normalise.py
    outs: [data/frequencies]

  complexity_classifier:
    cmd: >-
      python -m stages.complexity_classifier data/frequencies reports/word_classifier.json
      models/word_classifier
    params: [complexity_classifier, lexical.folder, seed]
    deps:
      - data/frequencies
      - ${lexical.folder}
      - stages/complexity_classifier.py
      - ${library}/lexical/complexity.py
      - ${library}/lexical/complexity_training.py
      - ${library}/lexical/data/classifier
      - ${library}/lexical/data/levels.tsv
      - ${library}/lexical/frequencies.py
      - ${library}/storage/manifest.py
      - ${library}/storage/textfile.py
      - ${library}/text/normalise.py
    outs: [reports/word_classifier.json, models/word_classifier]

  easy_text:
    cmd: python -m stages.easy_text data/easy_text
    params: [easy_text, lengths, set_aside, test_sets]
    deps:
      - ${easy_text.path}
      - ${test_sets.folder}
      - stages/easy_text.py
      - ${library}/corpus/filters.py
      - ${library}/corpus/readers.py
      - ${library}/corpus/reference.py
      - ${library}/evaluation/testsets.py
      - ${library}/storage/batches.py
      - ${library}/storage/manifest.py
      - ${library}/storage/shards.py
      - ${library}/storage/textfile.py
      - ${library}/text/normalise.py
      - ${library}/text/sentences.py
    outs: [data/easy_text]

  finetune_masked_lm:
    cmd: python -m stages.finetune_masked_lm data/easy_text models/masked_lm
    params: [finetune_masked_lm, lexical.masked_model, seed]
    deps:
      - data/easy_text
      - stages/finetune_masked_lm.py
      - ${library}/lexical/finetuning.py
      - ${library}/lexical/masked.py
      - ${library}/models/loop.py
      - ${library}/models/pretrained.py
      - ${library}/storage/batches.py
      - ${library}/storage/manifest.py
      - ${library}/storage/shards.py
    outs: [models/masked_lm]

  lexical_items:
    cmd: python -m stages.lexical_items data/frequencies data/sentences data/lexical_items.csv
    params: [lexical.thesaurus, lexical_items]
    deps:
      - data/frequencies
      - data/sentences
      - ${features.wordlists}
      - ${lexical.folder}
      - stages/lexical_items.py
      - ${library}/lexical/clauses.py
      - ${library}/lexical/data/synonyms.tsv
      - ${library}/lexical/frequencies.py
      - ${library}/lexical/items.py
      - ${library}/lexical/slots.py
      - ${library}/lexical/thesaurus.py
      - ${library}/storage/batches.py
      - ${library}/storage/download.py
      - ${library}/storage/manifest.py
      - ${library}/storage/shards.py
      - ${library}/storage/textfile.py
      - ${library}/text/dictionary.py
      - ${library}/text/irregular.tsv
      - ${library}/text/normalise.py
      - ${library}/text/paradigms.py
      - ${library}/text/parse.py
      - ${library}/text/sentences.py
    outs: [data/lexical_items.csv]

  lexical_evaluate:
    cmd: >-
      python -m stages.lexical_evaluate data/lexical_items.csv models/word_classifier
      reports/word_classifier.json models/masked_lm reports/lexical
    params: [lexical, lexical_evaluate, mlflow, teacher]
    deps:
      - data/lexical_items.csv
      - models/word_classifier
      - reports/word_classifier.json
      - models/masked_lm
      - ${features.wordlists}
      - ${lexical.folder}
      - stages/lexical_evaluate.py
      - ${library}/lexical/agreement.py
      - ${library}/lexical/clauses.py
      - ${library}/lexical/comparison.py
      - ${library}/lexical/complexity.py
      - ${library}/lexical/context.py
      - ${library}/lexical/data/classifier
      - ${library}/lexical/data/lexicon.tsv
      - ${library}/lexical/data/opposites.tsv
      - ${library}/lexical/data/synonyms.tsv
      - ${library}/lexical/data/terms.tsv
      - ${library}/lexical/findings.py
      - ${library}/lexical/frequencies.py
      - ${library}/lexical/generative.py
      - ${library}/lexical/items.py
      - ${library}/lexical/judging.py
      - ${library}/lexical/lexicon.py
      - ${library}/lexical/lexicon_system.py
      - ${library}/lexical/masked.py
      - ${library}/lexical/matching.py
      - ${library}/lexical/opposites.py
      - ${library}/lexical/paper_system.py
      - ${library}/lexical/scoring.py
      - ${library}/lexical/slots.py
      - ${library}/lexical/substitution.py
      - ${library}/lexical/thesaurus.py
      - ${library}/mining/embedding.py
      - ${library}/mining/vectors.py
      - ${library}/mining/word_table.py
      - ${library}/mlops/pyfunc.py
      - ${library}/mlops/registry.py
      - ${library}/mlops/tracking.py
      - ${library}/models/chat.py
      - ${library}/models/pretrained.py
      - ${library}/storage/batches.py
      - ${library}/storage/cluster.py
      - ${library}/storage/download.py
      - ${library}/storage/manifest.py
      - ${library}/storage/shards.py
      - ${library}/storage/textfile.py
      - ${library}/text/dictionary.py
      - ${library}/text/edits.py
      - ${library}/text/irregular.tsv
      - ${library}/text/normalise.py
      - ${library}/text/paradigms.py
      - ${library}/text/parse.py
      - ${library}/text/sentences.py
    outs: [reports/lexical]

metrics:
  - reports/summary/metrics.json
  - reports/summary/corpus.json
  - reports/lexical/metrics.json

plots:
  - reports/summary/obedience.csv: {x: asked, y: achieved, template: scatter, title: Asked and achieved}
  - reports/summary/funnel.csv: {x: count, y: step, template: bar_horizontal, title: From text to pairs}
  - reports/summary/losses.csv: {x: step, y: loss, template: scatter, title: Training loss}
