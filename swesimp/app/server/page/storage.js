// What must outlive a reload. IndexedDB holds a large file, which localStorage would refuse.

const STORE = "review";

const finished = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(new Error("Webbläsaren kan inte spara ditt arbete."));
  });

const opening = indexedDB.open("swesimp");
opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
const database = finished(opening);

export async function load(key) {
  return finished((await database).transaction(STORE).objectStore(STORE).get(key));
}

export async function save(key, value) {
  const transaction = (await database).transaction(STORE, "readwrite");
  const saved = finished(transaction.objectStore(STORE).put(value, key));
  transaction.commit();
  return saved;
}
