import { expect, test } from 'vitest';
import { Keymap } from '../../src/ui/terminal/keymap';
import { spansOf } from '../../src/ui/terminal/kit/text';
import { helpRows } from '../../src/ui/terminal/play/help';

function groundIn(game) {
  const lines = helpRows(game, Keymap.of(game, {}), true).map((row) =>
    spansOf(row)
      .map(({ text }) => text)
      .join(''),
  );
  return lines.slice(lines.indexOf('GROUND'), lines.indexOf('SETTINGS')).join('\n');
}

test.each([
  ['caverns', /loose roof/, /loose boards/],
  ['room', /loose boards/, /loose roof/],
])("the help of the %s lists its own ground, and not the other game's", (game, own, other) => {
  expect(groundIn(game)).toMatch(own);
  expect(groundIn(game)).not.toMatch(other);
});
