import { isDeepStrictEqual } from 'node:util';
import type { Draft } from '../../../heroes/draft';
import type { Interview } from '../../../heroes/interview';
import type { Choice } from '../../../heroes/questions';
import type { Canvas } from '../kit/canvas';
import { LIST_HINTS, List } from '../kit/list';
import type { Terminal } from '../kit/terminal';
import { padded, widthOf } from '../kit/text';
import { stepPage } from './step-page';
import { paintTiles, TILES_HEIGHT, tilesFor } from './tiles';

/** A list of options, opening on `earlier` if the player has come back to it. Typing a name jumps to it. */
export async function choiceStep(
  terminal: Terminal,
  interview: Interview,
  choice: Choice,
  earlier: Draft | undefined,
): Promise<Draft | 'back'> {
  const options = choice.options.map((option) => ({ ...option, name: option.title ?? option.name }));
  const width = Math.max(...options.map(({ name }) => widthOf(name))) + 3;
  const entries = options.map(({ name, effect, answer }) => ({ label: padded(name, width) + effect, value: answer }));
  const list = new List(
    entries,
    Math.max(
      0,
      options.findIndex(({ answer }) => isDeepStrictEqual(answer, earlier)),
    ),
  );
  const paint = (canvas: Canvas): void => {
    const box = stepPage(canvas, interview, choice, LIST_HINTS);
    const tiles = list.current && tilesFor(interview, list.current.value);
    const height = box.height - (tiles ? TILES_HEIGHT : 0) - 1;
    list.paint(canvas, { ...box, y: box.y + 1, width: box.width - 1, height });
    if (tiles) paintTiles(canvas, { ...box, y: box.y + 1 + height }, tiles);
  };
  const starting = (text: string): number => options.findIndex(({ name }) => name.toLowerCase().startsWith(text));

  let typed = '';
  for (;;) {
    const key = await terminal.key(paint);
    if (key === 'escape') return 'back';
    const letter = key.length === 1 ? key.toLowerCase() : null;
    typed = (letter && [typed + letter, letter].find((text) => starting(text) >= 0)) || '';
    if (typed) list.index = starting(typed);
    else if (list.press(key) && list.current) return list.current.value;
  }
}
