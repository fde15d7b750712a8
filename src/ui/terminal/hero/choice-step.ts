import { isDeepStrictEqual } from 'node:util';
import { cached } from '../../../engine/memo';
import type { Draft } from '../../../heroes/draft';
import type { Interview } from '../../../heroes/interview';
import type { MenuQuestion } from '../../../heroes/questions';
import { widthOf } from '../../text-width';
import { LIST_HINTS, List, Selection } from '../kit/list';
import type { Terminal } from '../kit/terminal';
import { padded } from '../kit/text';
import { stepPage } from './step-page';
import { addTiles, TILES_HEIGHT, tilesFor } from './tiles';

/** A list of options, opening on `earlier` if the player has come back to it. Typing a name jumps to it. */
export async function choiceStep(
  terminal: Terminal,
  interview: Interview,
  choice: MenuQuestion,
  earlier: Draft | undefined,
): Promise<Draft | 'back'> {
  const options = choice.options.map((option) => ({ ...option, name: option.title ?? option.name }));
  const width = Math.max(...options.map(({ name }) => widthOf(name))) + 3;
  const entries = options.map(({ name, effect, answer }) => ({ label: padded(name, width) + effect, value: answer }));
  const selection = new Selection(
    entries,
    Math.max(
      0,
      options.findIndex(({ answer }) => isDeepStrictEqual(answer, earlier)),
    ),
  );
  const tilesAt = cached((index: number) => tilesFor(interview, entries[index]?.value ?? {}));
  const { page, room } = stepPage(terminal.display, interview, choice, LIST_HINTS);
  page.focus = new List(room, selection, () => ({
    left: 1,
    top: 0,
    bottom: tilesAt(selection.index) ? TILES_HEIGHT : 0,
  }));
  addTiles(room, () => tilesAt(selection.index));
  const starting = (text: string): number => options.findIndex(({ name }) => name.toLowerCase().startsWith(text));

  let typed = '';
  for (;;) {
    const key = await terminal.key(page);
    if (key === 'escape') return 'back';
    const letter = key.length === 1 ? key.toLowerCase() : null;
    typed = (letter && [typed + letter, letter].find((text) => starting(text) >= 0)) || '';
    if (typed) selection.index = starting(typed);
    else if (selection.press(key) && selection.current) return selection.current.value;
  }
}
