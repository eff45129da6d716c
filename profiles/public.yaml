# Any folder of Swedish text, on 2 cores in a few hours. docs/profiles.md lists what inputs/ holds.
profile: public
cc100: {path: inputs/corpus}
gigaword: {path: inputs/corpus}
test_sets: {folder: inputs/sou-lattlast, dev: dev.tsv}
language_model: {vocabulary_size: 20000}
filter: {min_log10_per_character: -0.7}
distill:
  benchmark: inputs/paraphrase/sweparaphrase_test.tsv
  layers: {sentences: 2000}
  static: {vocabulary_size: 24000, sentences: 8000}
mine: {max_distance: 0.25, max_density: 1.2}
screen:
  block_list: inputs/wordlists/ldnoobw-sv.txt
  max_new_word_share: 0.25
  max_lost_word_share: 0.3
rescore: {max_pairs: 14000}
mswep:
  max_distance: 0.25
  max_density: 1.2
  min_similarity: 0.85
  validation_pairs: 300
  known_groups: null
pretrain:
  bart: {start_from: null, steps: 10000}
  mbart: {start_from: null, steps: 2000, warmup_steps: 150}
features: {wordlists: inputs/wordlists, swevoc: SweVoc_final.txt}
edit_pairs: {sentences: 60000, sentences_per_swap: 40}
checks: {min_train_pairs: 2000, min_validation_pairs: 200, min_filled_bins: 8, min_pairs_per_bin: 10}
