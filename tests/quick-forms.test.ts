import { execFileSync } from 'node:child_process';
import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';

const { withQuickForms } = await import('../scripts/quick-forms.js');

test('only an object that begins with a spread and goes on is rewritten', () => {
  const others = `const { a, ...rest } = f({ ...b }, { c, ...d }, [...e, 1], '小明 { ...f, g } 😴');`;
  expect(withQuickForms(`${others} x = { ...{ ...h, i }, j };`)).toBe(
    `${others} x = { ...null, ...{ ...null, ...h, i }, j };`,
  );
});

test('objects that are built so share a hidden class', () => {
  const made = withQuickForms('const made = Array.from({ length: 1000 }, (_, a) => ({ ...{ a }, b: 1 }));');
  const check = `${made} console.log(JSON.stringify([made[999], %HaveSameMap(made[998], made[999])]))`;
  const printed = execFileSync(process.execPath, ['--allow-natives-syntax', '-e', check], { encoding: 'utf8' });
  expect(JSON.parse(printed)).toEqual([{ a: 999, b: 1 }, true]);
});

test.each([
  '[1, 2, 3].flatMap((n, at, all) => (n === 2 ? [] : [[n], at, all.length]))',
  '[1, , 3].flatMap((n) => [n, , undefined]).flatMap((n) => n ?? "none")',
  '(() => { return(null ?? ["小明"]).flatMap((name) => [...name].flatMap((sign) => ({ ...{ sign }, name }))); })()',
  '({ flatMap(map) { return map(this.own); }, own: 4 }).flatMap((n) => [n])',
  '[undefined?.flatMap(String), undefined?.items.slice().flatMap(String), [1].flatMap(String)]',
  '[[1].flatMap(function () { return this.own; }, { own: 5 }), [1].flatMap(...[String]), [2].flatMap(String)]',
])('a rewritten flatMap gives what the written one does: %s', (code) => {
  const rewritten = withQuickForms(code);
  expect(rewritten).toContain('flatMap$$(');
  expect(JSON.stringify(runInNewContext(rewritten))).toBe(JSON.stringify(runInNewContext(code)));
});
