// Work on the answer page is never lost in silence, and gets out of it and back in.

import assert from "node:assert/strict";
import { test } from "node:test";
import { run } from "./harness.js";
import { enter, student } from "./student.js";

const name = (page, number) => page.locator(".names input").nth(number);

test("a draft survives a purge, says whose it is, and is apart for each sheet", async (t) => {
  const { page, make, answer, sees, press } = await student(t);
  await page.clock.setFixedTime(new Date(2027, 2, 4, 12));
  await make("template", "exercise13");
  await name(page, 0).fill("Ada <b>Example");
  await enter(answer("T13.1", "distance"), 5);
  await make("template", "exercise13-full");
  await sees(".count", /^0 of/);
  // As Moodle does after a purge of its caches.
  await page.evaluate(() => localStorage.clear());
  await make("template", "exercise13");
  await sees(".count", "1 of 12");
  await sees(".draft", "the draft of Ada <b>Example. It was last changed on March 4, 2027");

  const other = await page.context().newPage();
  await other.goto(page.url());
  await other.getByLabel("dynamic", { exact: true }).check();
  await sees(".count", "2 of 12");
  await press("Clear this page");
  await press("Keep them");
  await sees(".count", "2 of 12");
  await press("Clear this page");
  await press("Delete them");
  await sees(".count", "0 of 12");
  await press("Undo");
  await page.reload();
  await sees(".count", "2 of 12");
});

test("a browser that keeps no draft says so, and still saves", async (t) => {
  const { page, make, answer, save, graded, sees } = await student(t);
  await page.addInitScript(() => {
    for (const store of ["localStorage", "indexedDB"]) {
      Object.defineProperty(window, store, { value: null });
    }
  });
  await make("template", "exercise13");
  await sees(".no-draft");
  await enter(answer("T13.1", "distance"), 5);
  await save();
  assert.equal(graded("exercise13").answers[1].verdict, "correct");
});

test("leaving warns until the work is copied or saved, and a copy opens again", async (t) => {
  const { page, make, answer, read, save, sees, press, text, warnings } = await student(t);
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  const warnsOfLeaving = async () => {
    await page.locator("h1").click();
    await page.reload();
    await page.locator(".sheet:enabled").waitFor();
    return warnings.splice(0).length > 0;
  };
  await make("template", "exercise13");
  assert.equal(await warnsOfLeaving(), false);
  await name(page, 0).fill("Ada Example");
  await name(page, 1).fill("Bo Sample");
  await enter(answer("T13.1", "distance"), 5);
  assert.equal(await warnsOfLeaving(), true);
  await press("Copy answers");
  await sees(".saved", "Copied, but");
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  assert.equal(await warnsOfLeaving(), false);
  assert.equal(await save("answers.txt", "[data-file='answers.txt']"), "answers.txt");
  assert.equal(read("answers.txt"), copied);
  await enter(answer("T13.1", "distance"), 6);
  await sees(".saved", "Changed since");
  assert.equal(await warnsOfLeaving(), true);

  await press("Clear this page");
  await press("Delete them");
  await page.getByText("Open pasted text").click();
  // As it comes back out of a course site's editor.
  const edited = copied.replaceAll(", ", ",\u00a0").replaceAll("\n", " \n\n");
  await page.locator(".paste textarea").fill(edited);
  await press("Open this text");
  await sees(".notice", "Answers taken from it: 1.");
  assert.equal(await text(), copied);
});

test("where the clipboard is refused, the text is selected to be copied by hand", async (t) => {
  const { page, make, answer, sees, press } = await student(t);
  await page.addInitScript(() => Object.defineProperty(navigator, "clipboard", { value: null }));
  await make("template", "exercise13");
  await enter(answer("T13.1", "distance"), 5);
  await press("Copy answers");
  await sees(".saved", "Not copied");
  await page.keyboard.press("ControlOrMeta+C");
  await sees(".saved", "Copied, but");
});

test("a corrected name and a removed answer survive a team mate's file", async (t) => {
  const [ada, bo] = [await student(t), await student(t)];
  const pass = async (from, to) => {
    await from.save();
    to.write("mate.toml", from.read("answers.toml"));
    await to.open("mate.toml");
    await to.sees(".notice", "Opened.");
  };
  const holds = async (one) => {
    await one.save();
    const { members, answers, problems } = one.graded("exercise13");
    return [members.sort(), answers.map(({ typed }) => typed).filter(Boolean), problems];
  };
  for (const one of [ada, bo]) await one.make("template", "exercise13");
  for (const [at, each] of ["Ada", "Bo", "Jorg"].entries()) await name(ada.page, at).fill(each);
  await enter(ada.answer("T13.1", "distance"), 25);
  await pass(ada, bo);
  await name(ada.page, 2).fill("Jörg");
  await enter(ada.answer("T13.1", "distance"), "");
  await ada.page.reload();
  await enter(bo.answer("T13.1", "difference"), [3, -4]);

  const joined = [["Ada", "Bo", "Jörg"], ["(3; -4)"], []];
  await pass(bo, ada);
  await ada.sees(".notice", "have been changed or removed here: 2.");
  assert.deepEqual(await holds(ada), joined);
  await pass(ada, bo);
  assert.deepEqual(await holds(bo), joined);

  await ada.open("mate.toml");
  await ada.press("Keep only what was opened");
  assert.deepEqual(await holds(ada), [["Ada", "Bo", "Jorg"], ["(3; -4)", "25"], []]);
  ada.write("mate.toml", ada.read("mate.toml").replace('"Bo"', '"Bo Sample"'));
  await ada.open("mate.toml");
  await ada.sees(".left li", "too many names: a team has at most 3.");
});

/** Writes exercise 13 with its first task varying, and issues it to one team. */
function issued({ folder, read, write }, ...more) {
  if (more.length === 0) {
    run(folder, "new", "week.toml");
    write("week.toml", read("week.toml").replace('kind = "seek_flee"', "$&\nvary = true"));
    write("roster.csv", "id\nred\n");
  }
  const how = ["--roster", "roster.csv", "--out", "class", "--format", "html"];
  run(folder, "issue", "week.toml", ...how, ...more);
}

test("after a reissue, a draft and a file keep what still fits, and say so", async (t) => {
  const ways = [
    ({ make }) => make("template", "week.toml", "--variant", "red"),
    async ({ page, visit }) => {
      await visit("class/index.html");
      await page.getByLabel("Team id").fill("red");
      await page.keyboard.press("Enter");
      await page.locator(".whose").waitFor();
    },
  ];
  for (const arrive of ways) {
    const one = await student(t);
    issued(one);
    await arrive(one);
    await name(one.page, 0).fill("Ada Example");
    await enter(one.answer("T13.1", "distance"), 5);
    await enter(one.answer("T13.3", "movement"), "kinematic");
    await one.save("old.toml");
    issued(one, "--reissue", "red");
    await arrive(one);
    await one.sees(".draft", "given new numbers for T13.1.");
    const kept = await one.text();
    assert.match(kept, /"Ada Example"[^]*distance = ""[^]*movement = "kinematic"/);

    await one.press("Clear this page");
    await one.press("Delete them");
    await arrive(one);
    await one.sees(".count", /^0 of/);
    await one.open("old.toml");
    await one.sees(".notice", "given new numbers for T13.1.");
    assert.equal(await one.text(), kept.replace(/^# withdrawn.*\n/m, ""));
  }
});

test("an answer that a changed sheet has no place for is quoted", async (t) => {
  const { folder, read, write, make, answer, sees } = await student(t);
  run(folder, "new", "week.toml");
  await make("template", "week.toml");
  await enter(answer("T13.1", "distance"), 5);
  const asking = '$&\nask = ["seek_kinematic"]';
  write("week.toml", read("week.toml").replace('kind = "seek_flee"', asking));
  await make("template", "week.toml");
  await sees(".draft", "no longer fit it: T13.1 distance = 5.");
});

test("the script survives text filters, and without it the questions can be read", async (t) => {
  const one = await student(t);
  const { page, read, write, make, visit, answer, sees } = one;
  await make("template", "exercise13");
  // What Moodle's filters for mathematics and for emoticons look for.
  const filtered = read("page.html").replace(/\\[([]|\$\$|[:;]-?\)|\([ny]\)/g, "<span>$&</span>");
  write("page.html", filtered);
  await visit("page.html");
  await enter(answer("T13.1", "distance"), 5);
  await sees(".count", "1 of 12");

  issued(one);
  run(one.folder, "practice", "exercise13", "--count", "2", "-o", "practice.html");
  const questions = {
    "page.html": "top speed",
    "practice.html": "top speed",
    "class/index.html": "Kinematic or dynamic?",
  };
  for (const [file, question] of Object.entries(questions)) {
    write("preview.html", `<iframe sandbox src="${file}" width="900" height="700"></iframe>`);
    await visit("preview.html");
    const preview = page.frameLocator("iframe");
    await preview.getByText("Scripts are blocked here").waitFor();
    await preview.getByText(question).first().waitFor();
    assert.equal(await preview.locator(":is(input, textarea, button):enabled:visible").count(), 0);
  }
});
