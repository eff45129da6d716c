// A review: the server's sentences, and what the editor has decided about them.
// The server counts code points, so all offsets index arrays of them.

const sentenceKey = (sentence) => `${sentence.start}-${sentence.end}`;
// A decision holds for as long as the same change is proposed, also at another level.
const changeKey = (change) => JSON.stringify(change.edits);

export const slice = (sentence, start, end) =>
  [...sentence.source].slice(start - sentence.start, end - sentence.start).join("");

// Splits a text at its edits, into [text, edit] pairs. Text between edits has no edit.
export function parts(text, offset, edits) {
  const characters = [...text];
  const found = [];
  let at = 0;
  for (const edit of edits) {
    found.push([characters.slice(at, edit[0] - offset).join("")]);
    found.push([characters.slice(edit[0] - offset, edit[1] - offset).join(""), edit]);
    at = edit[1] - offset;
  }
  return [...found, [characters.slice(at).join("")]];
}

const spliced = (...input) => parts(...input).map(([text, edit]) => edit?.[2] ?? text).join("");

export class Review {
  constructor(run, choices = { decisions: {}, history: [] }) {
    this.run = run;
    this.choices = choices;
  }

  // The decision on a change, or with no change, on the whole sentence.
  decision(sentence, change) {
    return this.choices.decisions[change ? changeKey(change) : sentenceKey(sentence)];
  }

  decide(sentence, change, decision) {
    const key = change ? changeKey(change) : sentenceKey(sentence);
    this.choices.history.push({ key, start: sentence.start, before: this.choices.decisions[key] });
    this.choices.decisions[key] = decision;
  }

  // Returns the sentence whose last decision was taken back.
  undo() {
    const { key, start, before } = this.choices.history.pop();
    this.choices.decisions[key] = before;
    return this.run.sentences.find((sentence) => sentence.start === start);
  }

  edits(sentence) {
    const edits = this.decision(sentence)?.edits ?? sentence.changes.flatMap(
      (change) => this.decision(sentence, change)?.edits ?? change.edits,
    );
    return edits.toSorted((one, other) => one[0] - other[0] || one[1] - other[1]);
  }

  output(sentence) {
    return spliced(sentence.source, sentence.start, this.edits(sentence));
  }

  get allEdits() {
    return this.run.sentences.flatMap((sentence) => this.edits(sentence));
  }

  get text() {
    return spliced(this.run.text, 0, this.allEdits);
  }
}
