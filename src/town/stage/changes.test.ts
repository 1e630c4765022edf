import { expect, test } from 'vitest';
import { Changes } from './changes.ts';

const VIEW = { x: 100, y: 100, width: 160, height: 160 };
const image = (x, y, size) => ({ frame: 'still', x, y, displayWidth: size, displayHeight: size, depth: 0, alpha: 1 });
const square = (x, y) => ({ x, y, width: 16, height: 16 });

function drawnOnce() {
  const [floor, walker, tree] = [image(100, 100, 160), image(102, 102, 10), image(230, 230, 10)];
  const changes = new Changes();
  changes.next(VIEW, [floor, walker, tree]);
  return { changes, floor, walker, tree };
}

test('only where someone was and where they are is drawn again, with whatever else lies there', () => {
  const { changes, floor, walker, tree } = drawnOnce();
  expect(changes.next(VIEW, [floor, walker, tree])).toEqual({ areas: [], touched: [] });
  walker.y += 32;
  expect(changes.next(VIEW, [floor, walker, tree])).toEqual({
    areas: [square(0, 0), square(0, 32)],
    touched: [floor, walker],
  });
  expect(changes.next(VIEW, [floor, tree])).toEqual({ areas: [square(0, 32)], touched: [floor] });
});

test.each(['frame', 'x', 'displayWidth', 'displayHeight', 'depth', 'alpha'])('a change of %s shows', (field) => {
  const { changes, floor, walker, tree } = drawnOnce();
  walker[field] += 0.5;
  expect(changes.next(VIEW, [floor, walker, tree]).areas).toEqual([square(0, 0)]);
});

test('when the camera moves, all that is in view is drawn', () => {
  const { changes, floor, walker, tree } = drawnOnce();
  expect(changes.next({ ...VIEW, x: 120 }, [floor, walker, tree])).toEqual({
    areas: [{ x: 0, y: 0, width: 160, height: 160 }],
    touched: [floor, tree],
  });
});
