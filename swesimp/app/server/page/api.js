// Calls to the server. A failure becomes an Error with a message in Swedish.

const MAX_FILE_MEGABYTES = 100;
export const NO_CONTACT = "Sidan får inte kontakt med swesimp. Starta programmet och försök igen.";

export async function post(route, body, signal) {
  const response = await fetch(`api/${route}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
    signal,
  }).catch((error) => {
    throw signal?.aborted ? error : new Error(NO_CONTACT);
  });
  if (!response.ok) throw new Error((await response.json()).swedish);
  return response;
}

export async function* lines(response) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const whole = (rest + chunk.value).split("\n");
    rest = whole.pop();
    yield* whole.map((line) => JSON.parse(line));
  }
}

export function encoded(file) {
  if (file.size > MAX_FILE_MEGABYTES * 1e6) {
    throw new Error(`Filen är större än ${MAX_FILE_MEGABYTES} MB. Dela upp den.`);
  }
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, content: reader.result.split(",")[1] ?? "" });
    reader.onerror = () => reject(new Error("Filen gick inte att läsa."));
    reader.readAsDataURL(file);
  });
}
