// Two forms that the source uses everywhere are slow in Node 20, so the build writes quicker ones that mean the same.
import { parseSync, Visitor } from 'vite';

/** Node's own takes fifteen times as long. */
const FLAT_MAP = `
function flatMap$$(items, map) {
  if (!Array.isArray(items)) return items.flatMap(map);
  const all = [];
  for (let i = 0, { length } = items; i < length; i++) {
    if (!(i in items)) continue;
    const made = map(items[i], i, items);
    if (!Array.isArray(made)) all.push(made);
    else for (let j = 0; j < made.length; j++) if (j in made) all.push(made[j]);
  }
  return all;
}`;

const isInChain = (node) =>
  node.optional === true ||
  (node.type === 'MemberExpression' && isInChain(node.object)) ||
  (node.type === 'CallExpression' && isInChain(node.callee));

export function withQuickForms(code) {
  const edits = [];
  let flattens = false;
  new Visitor({
    // Each `{ ...old, added }` gets a hidden class of its own, which slows all code that reads it. With `...null` first, it does not.
    ObjectExpression({ properties: [first, second] }) {
      if (second && first.type === 'SpreadElement') edits.push([first.start, first.start, '...null, ']);
    },
    CallExpression(call) {
      const { callee, arguments: given } = call;
      const isPlain = given.length === 1 && given[0].type !== 'SpreadElement' && !callee.computed && !isInChain(call);
      if (callee.property?.name !== 'flatMap' || !isPlain || callee.object.type === 'Super') return;
      edits.push([call.start, call.start, ' flatMap$$('], [callee.object.end, given[0].start, ', ']);
      flattens = true;
    },
  }).visit(parseSync('chunk.js', code).program);
  edits.sort(([a], [b]) => a - b);
  const edited = edits.map(([from, , text], index) => code.slice(edits[index - 1]?.[1] ?? 0, from) + text).join('');
  return edited + code.slice(edits.at(-1)?.[1] ?? 0) + (flattens ? FLAT_MAP : '');
}

/** It comes after the bundler's own simplifications, which would undo it. */
export const quickForms = {
  name: 'quick-forms',
  generateBundle(_, bundle) {
    for (const file of Object.values(bundle)) if (file.type === 'chunk') file.code = withQuickForms(file.code);
  },
};
