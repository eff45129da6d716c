// Ties the form, the server, the review and the browser's storage together.

import { NO_CONTACT, encoded, lines, post } from "./api.js";
import { byId, element } from "./dom.js";
import { fillForm, formValues, options, showFile, terms } from "./form.js";
import { ResultView } from "./result.js";
import { Review } from "./review.js";
import { load, save } from "./storage.js";

// Model-written.
const EXAMPLE = `Ansökan prövas av nämnden, som meddelar sitt beslut inom tre veckor. Avgiften skall erläggas senast den 3 maj, och du erhåller därefter ett kvitto.

Bidrag lämnas inte om inkomsten överstiger 18 400 kronor. Samtliga uppgifter i ansökan skall vara korrekta. Om du flyttar och du har barn ska du anmäla det.`;
const PASTED = "text.txt";

let file;
let view;
let running;
let isRetired = false;

const say = (message) => (byId("status").textContent = message);

// Wraps a handler so that its failure is shown.
const reported = (handler) => async (...input) => {
  try {
    await handler(...input);
  } catch (error) {
    if (isRetired || error.name === "AbortError") return;
    say("");
    byId("error").textContent = error instanceof TypeError ? NO_CONTACT : error.message;
    byId("error").scrollIntoView({ block: "nearest" });
  }
};

function on(id, type, handler) {
  byId(id).addEventListener(type, reported((event) => {
    byId("error").textContent = "";
    return event.currentTarget.ariaDisabled === "true" ? undefined : handler(event);
  }));
}

const afterDecision = reported(async (message) => {
  view.showState();
  await save("choices", view.review.choices);
  say(message);
  if (view.review.run.controls) await view.measure();
});

async function setFile(chosen) {
  file = chosen && (await encoded(chosen));
  showFile(file);
  await save("file", file);
}

const hasDecisions = () => view?.review.choices.history.length > 0;

async function simplify(input, settings) {
  const old = view?.review;
  const isSame = old?.run.file.content === input.content && old.run.file.encoding === input.encoding;
  if (!isSame && hasDecisions() && !confirm("Dina val i den förra texten försvinner. Vill du fortsätta?")) return;
  running?.abort();
  const { signal } = (running = new AbortController());
  say("Läser texten …");
  const run = { file: input, settings, sentences: [] };
  const progress = byId("progress");
  try {
    for await (const event of lines(await post("review", { file: input, ...settings }, signal))) {
      signal.throwIfAborted();
      if (event.sentence) {
        run.sentences.push(event.sentence);
        view.add(event.sentence);
        progress.value = event.sentence.end;
      } else if (Object.assign(run, event).controls === undefined) {
        view?.stop();
        view = new ResultView(new Review(run, isSame ? old.choices : undefined), afterDecision);
        Object.assign(progress, { hidden: false, value: 0, max: Math.max(1, run.text.length) });
        byId("result-heading").focus();
        say("Förenklar …");
        await Promise.all([save("run", run), save("choices", view.review.choices)]);
      }
    }
  } finally {
    progress.hidden ||= !signal.aborted;
  }
  if (!run.controls) throw new Error("Arbetet avbröts. Välj Förenkla för att försöka igen.");
  await save("run", run);
  const changed = run.sentences.filter((sentence) => sentence.changes.length).length;
  await afterDecision(`Klart. Det finns förslag för ${changed} av ${run.sentences.length} meningar.`);
}

async function submit() {
  const text = byId("text").value;
  if (!file && !text.trim()) throw new Error("Klistra in en text eller välj en fil först.");
  const input = file ? { ...file, encoding: byId("encoding").value } : await encoded(new File([text], PASTED));
  await simplify(input, options());
}

async function useFile(chosen) {
  if (!chosen) return;
  await setFile(chosen);
  await submit();
}

// Emptying the field lets the same file be chosen again.
function picked(event) {
  const [chosen] = event.target.files;
  event.target.value = "";
  return chosen;
}

const saveForm = () => save("form", formValues());

on("input", "input", saveForm);
on("input", "submit", (event) => {
  event.preventDefault();
  return submit();
});
on("pick-file", "click", () => byId("file").click());
on("file", "change", (event) => useFile(picked(event)));
on("remove-file", "click", async () => {
  await setFile(undefined);
  byId("text").focus();
});
on("example", "click", async () => {
  const text = byId("text");
  if (text.value.trim() && text.value !== EXAMPLE && !confirm("Vill du byta din text mot exemplet?")) return;
  text.value = EXAMPLE;
  await Promise.all([setFile(undefined), saveForm()]);
  await submit();
});
on("pick-terms", "click", () => byId("terms-file").click());
on("terms-file", "change", async (event) => {
  const list = { ...(await encoded(picked(event))), encoding: byId("encoding").value };
  const added = await (await post("terms", list)).json();
  byId("terms").value = [...new Set([...terms(), ...added])].join("\n");
  await saveForm();
  say(`Listan har ${terms().length} termer.`);
});
on("undo", "click", () => {
  const sentence = view.review.undo();
  if (sentence) view.draw(sentence);
  return afterDecision("Ditt senaste val är ångrat.");
});
on("copy", "click", async () => {
  await navigator.clipboard.writeText(view.review.text.trimEnd());
  say("Texten är kopierad.");
});
on("download", "click", async () => {
  const { run, allEdits } = view.review;
  const reply = await post("export", { file: run.file, edits: allEdits, track_changes: byId("track").checked });
  const href = URL.createObjectURL(await reply.blob());
  element("a", { href, download: run.file.name.replace(/(\.[^.]*)?$/, "-förenklad$1") }).click();
  URL.revokeObjectURL(href);
  say("Filen är nedladdad.");
});
on("clear", "click", async () => {
  if (!confirm("Vill du ta bort texten och dina val? Dina skyddade termer är kvar.")) return;
  running?.abort();
  byId("text").value = "";
  await Promise.all([saveForm(), ...["file", "run", "choices"].map((key) => save(key, undefined))]);
  location.reload();
});

const hasFiles = (event) => event.dataTransfer.types.includes("Files");
for (const type of ["dragover", "dragleave", "drop"]) {
  document.addEventListener(type, reported((event) => {
    if (isRetired || !hasFiles(event)) return undefined;
    event.preventDefault();
    byId("error").textContent = "";
    document.body.classList.toggle("dropping", type === "dragover");
    return type === "drop" ? useFile(event.dataTransfer.files[0]) : undefined;
  }));
}
document.addEventListener("keydown", (event) => {
  const isUndo = (event.ctrlKey || event.metaKey) && event.key === "z" && !event.shiftKey;
  if (isUndo && view && !isRetired && !event.target.closest("textarea, dialog")) byId("undo").click();
});

// All tabs share one stored review, so only the newest may change it.
const tabs = new BroadcastChannel("swesimp");
tabs.postMessage("opened");
tabs.onmessage = () => {
  running?.abort();
  const moved = "Arbetet fortsätter i en annan flik. Ladda om sidan om du vill fortsätta här.";
  document.body.replaceWith(element("body", {}, element("main", {}, element("h1", {}, "swesimp"), element("p", {}, moved))));
  isRetired = true;
};

reported(async () => {
  const [values, stored, run, choices] = await Promise.all(["form", "file", "run", "choices"].map(load));
  fillForm(values ?? {});
  showFile((file = stored));
  if (!run) return;
  view = new ResultView(new Review(run, choices), afterDecision);
  await (run.controls ? view.measure() : simplify(run.file, run.settings));
})();
