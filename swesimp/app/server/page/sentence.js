// One sentence of the review: its two sides, and its changes with their reasons.

import { element, unseen } from "./dom.js";
import { ask } from "./editor.js";
import { parts, slice } from "./review.js";

const REASONS = {
  word: "Vanligare ord",
  filler: "Utfyllnad är struken",
  active: "Aktiv form visar vem som gör vad",
  verb: "Verb i stället för substantiv",
  split: "Meningen är delad",
  parenthesis: "Parentesen är utskriven",
  order: "Det viktigaste kommer först",
  cut: "Bisak är struken",
  model: "Omskrivet av en språkmodell",
};

const shown = (edits) => edits.map((edit) => edit[2].trim()).filter(Boolean).join(" … ") || "(stryks)";
const replaced = (sentence, edits) =>
  edits.map(([start, end]) => slice(sentence, start, end).trim()).filter(Boolean).join(" … ");

function button(name, label, about, onclick, more = {}) {
  return element("button", { type: "button", name, onclick, ...more }, label, unseen(`: ${about}`));
}

function side(sentence, edits, className, label, mark) {
  const pieces = parts(sentence.source, sentence.start, edits);
  const heading = element("span", { className: "unseen side" }, `${label} `);
  return element("p", { className }, heading, ...pieces.map(([text, edit]) => (edit ? mark(text, edit[2]) : text)));
}

async function pickWord(sentence, change) {
  const options = [change.edits, ...change.alternatives];
  // The editor's own words stand in for the hard word and for all that agrees with it.
  const others = sentence.changes.filter((other) => other !== change).flatMap((other) => other.edits);
  const [start, end] = [change.edits[0][0], change.edits.at(-1)[1]];
  const longest = change.edits.toSorted((a, b) => b[1] - b[0] - (a[1] - a[0]))[0];
  const isAlone = !others.some((edit) => edit[0] < end && start < edit[1]);
  const span = isAlone ? [start, end] : longest.slice(0, 2);
  const old = slice(sentence, ...span);
  const answer = await ask("Välj ett annat ord", old, options.map(shown), "");
  if (answer?.own === undefined) return answer && options[answer.option];
  return [[...span, old.match(/^\s*/)[0] + answer.own + old.match(/\s*$/)[0]]];
}

function changeRow(review, sentence, change, number, decide) {
  const decision = review.decision(sentence, change);
  const isWord = change.reasons.join() === "word";
  const reasons = change.reasons.map((reason) => REASONS[reason]).join(". ");
  const edits = decision?.edits?.length ? decision.edits : change.edits;
  const swap = isWord ? `${replaced(sentence, edits)} → ${shown(edits)}` : "";
  const dropped = change.reasons.includes("cut") ? sentence.dropped.map((part) => `”${part}”`) : [];
  const [about, detail] = [swap || reasons, swap || dropped.join(", ")];
  const isRejected = decision?.edits?.length === 0;
  const another = async () => {
    const chosen = await pickWord(sentence, change);
    if (chosen) decide(change, { edits: chosen }, "Ordet är bytt.");
  };
  return element(
    "li", { className: "change" },
    element("span", {}, element("strong", {}, reasons), detail && `: ${detail}`),
    button(`accept-${number}`, "Godta", about, () => decide(change, { edits }, "Förslaget är godtaget."),
      { ariaPressed: String(Boolean(decision) && !isRejected) }),
    button(`reject-${number}`, "Avvisa", about, () => decide(change, { edits: [] }, "Förslaget är avvisat."),
      { ariaPressed: String(isRejected) }),
    isWord && button(`another-${number}`, "Annat ord", about, another),
  );
}

// `decide(change, decision, message)` stores a decision. With no change, it is on the sentence.
export function sentenceContent(review, sentence, decide) {
  const edits = review.edits(sentence);
  const isOwn = Boolean(review.decision(sentence));
  const opening = sentence.source.split(/\s+/, 4).join(" ");
  const rewrite = async () => {
    const answer = await ask("Skriv om meningen", sentence.source, [], review.output(sentence));
    if (answer) decide(null, { edits: [[sentence.start, sentence.end, answer.own]] }, "Din text är sparad.");
  };
  const rows = sentence.changes.map((change, n) => changeRow(review, sentence, change, n, decide));
  return [
    side(sentence, edits, "original", "Original", (old) => old && element("del", {}, old)),
    element(
      "div", {},
      side(sentence, edits, "output", "Förenklad text", (_, text) => text && element("ins", {}, text)),
      !isOwn && rows.length > 0 && element("ul", { className: "changes" }, ...rows),
      ...sentence.terms.map(({ text, explanation, suggestions }) =>
        element("p", { className: "hint" }, explanation
          ? `Förklara gärna ”${text}”: ${explanation}`
          : `”${text}” kan ibland bytas mot: ${suggestions.join(", ")}.`)),
      element(
        "p", { className: "remarks" },
        element("span", { className: "badge" }, "Svår mening"),
        isOwn && element("strong", {}, "Din egen text."),
        button("rewrite", "Skriv själv", opening, rewrite, { className: "quiet" }),
        isOwn && button("restore", "Tillbaka till förslaget", opening,
          () => decide(null, undefined, "Förslaget gäller igen."), { className: "quiet" }),
      ),
    ),
  ];
}
