// Typing as people do: one key at a time, with slips.
import { button, cell, expect, expectLink, expectScore, score, test } from "./fixtures.js";

/** Characters are typed, and `{Name}` is a key. */
async function keys(page, script) {
  for (const [, key, text] of script.matchAll(/\{(.+?)\}|([^{]+)/g)) {
    await (key ? page.keyboard.press(key) : page.keyboard.type(text));
  }
}

const expectMarked = (field, isMarked = true) =>
  expect(field).toHaveAttribute("aria-invalid", `${isMarked}`);
const tab = (page, name) => page.getByRole("link", { name, exact: true });

test("a five-class matrix typed with slips scores as by hand", async ({ page }) => {
  await page.goto("#/matrix?m=1,1;1,1");
  for (let added = 0; added < 3; added++) await button(page, "Add a class").click();
  await cell(page, 0, 0).click();
  const columns = [
    "7 195\n1O{Backspace}2\n9{Escape}0\n3\n1,000{Backspace}{Backspace}{Backspace}{Backspace}\n",
    "115\n684{Control+z}244\n5\n0\n2\n",
    "0\n6\n1,234\n{ArrowUp}{End}5\n7\n0\n",
    "40{Backspace}\n0\n1x\n88\n{ArrowUp}{ArrowUp}{Escape}10\n\n1\n",
    "1\n3\n0\n2\n8{ArrowDown}96{Tab}",
  ];
  for (const column of columns) await keys(page, column);
  await expectLink(
    page,
    "matrix?m=7195,115,0,4,1;12,244,6,0,3;0,5,12345,10,0;3,0,7,88,2;1,2,0,1,96",
  );
  await expect(page.locator("[aria-invalid=true]")).toHaveCount(0);
  const recalls = 7195 / 7315 + 244 / 265 + 12345 / 12360 + 88 / 100 + 96 / 100;
  await expectScore(page, "balanced-accuracy", recalls / 5, 12);
  await expectScore(page, "accuracy", 19968 / 20140, 12);
});

test("random keys leave each cell scored as it shows, or marked and as it was", async ({
  page,
}) => {
  let seed = 7;
  const pick = (list) => list[(seed = (seed * 48271) % 2147483647) % list.length];
  const KEYS = [
    ..."0123456789157 O",
    "Backspace",
    "Backspace",
    "Home",
    "End",
    "Tab",
    "Enter",
    "Enter",
    "Escape",
    "Control+z",
    "view",
  ];
  const read = (text) =>
    /^(\d{1,15}|[1-9]\d{0,2}([, ]\d{3})+)$/.test(text.trim())
      ? Number(text.replace(/\D/g, ""))
      : NaN;
  const look = () =>
    page.evaluate(() => ({
      fields: [...document.querySelectorAll("[data-cell]")].map((input) => ({
        text: input.value,
        isMarked: input.ariaInvalid === "true",
      })),
      focus: [...document.querySelectorAll("[data-cell]")].indexOf(document.activeElement),
      accuracy: Number(document.querySelector("[data-metric=accuracy]").dataset.value),
    }));
  await page.goto("#/matrix?m=7195,115;684,244");
  // Each cell's value before its edit, and every such list that an undo can return to.
  let before = [7195, 115, 684, 244];
  let values = before;
  let isTyping = false;
  const earlier = new Map();
  for (let step = 0; step < 300; step++) {
    const key = pick(KEYS);
    const isEditKey = key.length === 1 || ["Backspace", "Home", "End"].includes(key);
    if ((await look().catch(() => ({ focus: -1 }))).focus < 0) {
      await cell(page, pick([0, 1]), pick([0, 1])).click();
      isTyping = false;
    }
    if (!isTyping) before = values;
    isTyping = isEditKey;
    if (key === "view") {
      await tab(page, pick(["Threshold", "Check"])).click();
      await expect(cell(page, 0, 0)).toHaveCount(0);
      await expect(score(page, "accuracy").or(button(page, "Figures"))).toBeVisible();
      await page.goBack();
      await expect(cell(page, 0, 0)).toBeVisible();
    } else {
      await page.keyboard.press(key);
    }
    await expect(async () => {
      const { fields, accuracy } = await look();
      const found = fields.map(({ text, isMarked }, place) => {
        expect(isMarked, `step ${step}: “${text}”`).toBe(Number.isNaN(read(text)));
        if (!isMarked) return [read(text)];
        return key === "Control+z"
          ? [...earlier.get(`${place} ${text}`)]
          : [isEditKey ? before[place] : values[place]];
      });
      const choices = found.reduce(
        (all, one) => all.flatMap((head) => one.map((value) => [...head, value])),
        [[]],
      );
      const scored = choices.find(
        ([a, b, c, d]) => Math.abs((a + d) / (a + b + c + d) - accuracy) < 1e-13,
      );
      expect(scored, `step ${step}: ${key} on ${JSON.stringify(fields)}`).toBeDefined();
      fields.forEach(({ text }, place) => {
        earlier.set(`${place} ${text}`, [
          scored[place],
          ...(earlier.get(`${place} ${text}`) ?? []),
        ]);
      });
      values = scored;
    }).toPass({ timeout: 3000 });
    if (step % 30 === 29)
      await expectLink(page, `matrix?m=${values.slice(0, 2)};${values.slice(2)}`);
  }
});

test("a thousands comma takes no part in an edit", async ({ page }) => {
  await page.goto("#/matrix?m=7195,7195;1,1");
  await expect(cell(page, 0, 0)).toHaveValue("7,195");
  await cell(page, 0, 0).click();
  await keys(page, "{End}0{Tab}{End}{Backspace}{Tab}");
  await expectLink(page, "matrix?m=71950,719;1,1");
  await expect(cell(page, 0, 0)).toHaveValue("71,950");
});

test("a typo stays marked, is passed on nowhere, and Escape undoes it", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("#/matrix?m=50,3;1,1");
  await cell(page, 0, 0).click();
  await keys(page, "1O0{Tab}3");
  await expect(page.getByRole("alert")).toContainText("the letter “O”");
  await button(page, "Copy link").click();
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toMatch(/m=50,3;1,1$/);
  await button(page, "Check a number").click();
  await expect(page.locator(".grid .count").first()).toHaveText("50");
  await page.goBack();
  await expectMarked(cell(page, 0, 0));
  await cell(page, 0, 0).click();
  await keys(page, "{Escape}");
  await expect(cell(page, 0, 0)).toHaveValue("50");
  await expectMarked(cell(page, 0, 0), false);
});

for (const [link, label, typo, cause] of [
  ["matrix?m=5,1;1,5&class=cat&class=dog", "Name of class 1", "dog", "already called “dog”"],
  ["threshold?t=0.2", "Threshold value", "15%", "“%”"],
  ["threshold?open=money", "Found: value of one case", "2k", "“k”"],
  ["threshold?open=money", "Found: value of one case", "$9", "“$”"],
  ["check?m=5,1;1,5&reported=0.8333", "My dashboard shows", "0.7b", "“b”"],
  ["compare?model=a&m=5,1;1,5&model=ab&m=4,2;1,5", "Name of matrix 1", "ab", "already called"],
]) {
  test(`${label} keeps its value under ${typo}`, async ({ page }) => {
    await page.goto(`#/${link}`);
    const field = page.getByLabel(label);
    const before = await field.inputValue();
    await field.click();
    await keys(page, `{Control+a}${typo}`);
    await expectMarked(field);
    await expect(page.getByRole("alert")).toContainText(cause);
    await page.mouse.click(1, 1);
    await expectLink(page, link);
    await field.press("Escape");
    await expect(field).toHaveValue(before);
  });
}

test("7.195 among counts offers both readings", async ({ page }) => {
  await page.goto("#/matrix?m=50,3;1,1");
  await cell(page, 0, 0).click();
  await keys(page, "7.195");
  await expectMarked(cell(page, 0, 0));
  await expect(button(page, "The decimal 7.195")).toBeVisible();
  await button(page, "The whole number 7195").click();
  await expectLink(page, "matrix?m=7195,3;1,1");
});

test("a double click presses a button once, unless it is a step", async ({ page }) => {
  await page.goto(`#/matrix?m=${Array(5).fill("1,2,3,4,5").join(";")}`);
  await button(page, "Remove class B").dblclick();
  await button(page, "Swap axes").dblclick();
  await expectLink(
    page,
    "matrix?m=1,1,1,1;3,3,3,3;4,4,4,4;5,5,5,5&class=A&class=C&class=D&class=E",
  );
  await button(page, "Undo").dblclick();
  await expect(cell(page, 4, 1)).toHaveValue("2");
  await page.goto("#/compare");
  await button(page, "Remove").first().dblclick();
  await expect(button(page, "Remove")).toHaveCount(2);
});

test("Ctrl+Z undoes any change, wherever the focus is and after another tab", async ({ page }) => {
  const start = "matrix?m=1,2,3;4,5,6;7,8,9";
  await page.goto(`#/${start}`);
  for (const change of [
    () => button(page, "Remove class B").click(),
    () => button(page, "Swap axes").click(),
    () => page.getByLabel("Example").selectOption("A missing class"),
    async () => {
      await button(page, "Swap axes").click();
      await tab(page, "Compare").click();
      await expect(button(page, "Rival models")).toBeVisible();
      await page.goBack();
    },
  ]) {
    await change();
    await expect(cell(page, 0, 1)).not.toHaveValue("2");
    await keys(page, "{Control+z}");
    await expectLink(page, start);
  }
});

test("the focus stays on its cell when an undo takes a class away", async ({ page }) => {
  await page.goto("#/matrix?m=1000,2;3,4");
  await button(page, "Add a class").click();
  await cell(page, 0, 0).click();
  await keys(page, "{Control+z}{End}5");
  await expectLink(page, "matrix?m=10005,2;3,4");
});

test("a reload, or Back and Forward, straight after a key keeps it", async ({ page }) => {
  await page.goto("");
  await tab(page, "Matrix").click();
  await cell(page, 0, 0).click();
  await keys(page, "123");
  await page.reload();
  await expect(cell(page, 0, 0)).toHaveValue("123");
  await cell(page, 0, 0).click();
  await keys(page, "456");
  await page.goBack();
  await page.goForward();
  await expect(cell(page, 0, 0)).toHaveValue("456");
});

test("each kind of data keeps its settings", async ({ page }) => {
  const bank = "threshold?t=0.2&pin=0.3&money=1,2,3,4&open=tools,money";
  await page.goto(`#/${bank}`);
  await button(page, "Make a model").click();
  await page.getByRole("slider", { name: "Separation" }).press("End");
  await button(page, "Bank calls").click();
  await expectLink(page, bank);
  await button(page, "Make a model").click();
  await expectLink(page, "threshold?data=simulated&separation=10&open=tools,money");
});

test("a figure in a lesson and the embed preview are edited in the same way", async ({ page }) => {
  for (const link of ["learn/negative-scores", "embed?of=matrix"]) {
    await page.goto(`#/${link}`);
    const figure = page.locator(".board", { has: cell(page, 0, 0) }).first();
    const [field, before] = [cell(figure, 0, 0), await cell(figure, 0, 0).inputValue()];
    await field.click();
    await keys(page, "7 195{Enter}");
    await expect(field).toHaveValue("7,195");
    await keys(page, "{Control+z}");
    await expect(field).toHaveValue(before);
  }
});

test("a click after an unfinished number still lands on its button", async ({ page }) => {
  await page.goto("#/matrix?m=5,1;2,7");
  await cell(page, 0, 0).click();
  await keys(page, "1e");
  await button(page, "Add a class").click({ delay: 150 });
  await expect(cell(page, 2, 2)).toBeVisible();
  await expectMarked(cell(page, 0, 0));
});
