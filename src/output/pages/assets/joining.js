// Joining a file's work with the page's, so that nothing that either side corrected comes back.
//
// A page keeps a fingerprint of each name and answer that has been in a file it saved or opened.
// Those that it no longer shows are withdrawn, and the next file that it saves lists them.

/** @typedef {import("./file.js").Work} Work */
/** @typedef {import("./file.js").SavedAnswer} SavedAnswer */

/**
 * FNV-1a. Saved files hold these, so it must stay as it is.
 * @param {unknown} value
 */
export function fingerprint(value) {
  let hash = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(JSON.stringify(value))) {
    hash = Math.imul(hash ^ byte, 0x01000193);
  }
  return (hash >>> 0).toString(36);
}

/** @param {SavedAnswer} answer */
const answerPrint = ({ task, key, text }) => fingerprint([task, key, text]);

/** @param {Work} work */
export function fingerprints({ members, entries }) {
  const given = entries.filter(({ text }) => text !== "");
  return [...members.map(fingerprint), ...given.map(answerPrint)];
}

/**
 * @param {string[]} shared The fingerprints of all that has been in a file.
 * @param {Work} work
 */
export function withdrawnFrom(shared, work) {
  const shown = new Set(fingerprints(work));
  return shared.filter((print) => !shown.has(print));
}

/** @typedef {Work & { withdrawn: string[] }} Side */

/**
 * @param {Side} page
 * @param {Side} file
 */
function joinedNames(page, file) {
  const ours = page.members.filter((name) => !file.withdrawn.includes(fingerprint(name)));
  const theirs = file.members.filter((name) => !page.withdrawn.includes(fingerprint(name)));
  const together = (/** @type {string[]} */ names) => {
    const taken = names.map((name) => name.toLowerCase());
    return [...names, ...ours.filter((name) => !taken.includes(name.toLowerCase()))];
  };
  // Each side may have withdrawn the other's spelling, and then nobody must go missing.
  const fewest = Math.min(page.members.length, file.members.length);
  return together(theirs).length < fewest ? together(file.members) : together(theirs);
}

/**
 * Where both have an answer, the file's is taken, unless only that one is withdrawn.
 * @param {Side} page With an entry for every key.
 * @param {Side} file
 */
export function joined(page, file) {
  const counts = { taken: 0, replaced: 0 };
  const entries = page.entries.map((ours) => {
    const text = file.entries.find(({ task, key }) => task === ours.task && key === ours.key)?.text;
    const theirs = { ...ours, text: text ?? "" };
    const isTheirsCurrent = theirs.text !== "" && !page.withdrawn.includes(answerPrint(theirs));
    if (!isTheirsCurrent && !file.withdrawn.includes(answerPrint(ours))) return ours;
    if (theirs.text !== "") counts.taken++;
    if (ours.text !== "" && ours.text !== theirs.text) counts.replaced++;
    return theirs;
  });
  return { work: { members: joinedNames(page, file), entries }, counts };
}
