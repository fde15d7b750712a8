import type { GameId } from '../../../engine/game';
import type { Action, Bindings } from '../../../storage/key-bindings';
import { settingsPath } from '../../../storage/settings';
import { loadPage } from '../../../storage/texts';
import { type Row, type Span, span } from '../kit/canvas';
import { padded } from '../kit/text';
import { labelOf } from './keys';

type Entry = [actions: Action[], does: string];

const MOVING: Entry[] = [
  [['step-west', 'step-north', 'step-south', 'step-east'], 'take one step'],
  [['wait'], 'wait a moment'],
  [['explore'], 'explore until something new'],
];

const OWN: Record<GameId, Entry[]> = {
  caverns: [
    [['go-north', 'go-south', 'go-east', 'go-west'], 'take that tunnel'],
    [['travel'], 'travel to a visited cave'],
    [['examine'], 'examine the cave for loot'],
    [['attack'], 'attack'],
    [['flee'], 'flee'],
    [['lamp'], 'douse or light the lantern'],
    [['talk'], 'talk and bargain'],
    [['take', 'drop'], 'take or drop an item'],
    [['use'], 'arm, wear or use an item'],
    [['provisions'], 'eat, or drink a potion'],
  ],
  room: [[['go-north', 'go-south', 'go-east', 'go-west'], 'walk on that way']],
};

const LOOKING: Entry[] = [
  [['look'], 'look at any square'],
  [['inspect'], 'inspect the pack'],
  [['map'], 'the full map'],
  [['history'], 'all the messages'],
  [['hint'], 'a hint (the run won’t rank)'],
  [['save'], 'save now (it saves itself)'],
  [['help'], 'this page'],
  [['quit'], 'save and quit'],
];

/** Keys and what they do, in two columns. */
export function keyTable(entries: readonly [keys: string, does: string][]): Row[] {
  const half = Math.ceil(entries.length / 2);
  const cell = ([keys, does]: readonly string[] = []): Span[] => [
    span(padded(`  ${keys ?? ''}`, 10), 'key'),
    span(padded(does ?? '', 28)),
  ];
  return entries.slice(0, half).map((entry, i) => [...cell(entry), ...cell(entries[half + i])]);
}

/** A game's text, with any words in capitals that open a line made to stand out. */
export const pageRows = (game: GameId, page: 'intro' | 'help'): Row[] =>
  loadPage(game, page).map((line) => {
    const heading = /^[A-Z]{2,}(?:[ ,]+[A-Z]+\b)*[.:]?/.exec(line)?.[0] ?? '';
    return heading ? [span(heading, 'title'), span(line.slice(heading.length))] : line;
  });

export function helpRows(game: GameId, keys: Bindings): Row[] {
  const entries = [...MOVING, ...OWN[game], ...LOOKING];
  return [
    span('KEYS', 'title'),
    ...keyTable(entries.map(([actions, does]) => [actions.map((action) => labelOf(keys, action)).join(' '), does])),
    span('  The number pad steps too, and a click walks to a square.', 'quiet'),
    '',
    span('ON THE SCREEN', 'title'),
    [
      ...[span('  ▓▓', 'rock1'), span(' rock  '), span('()', 'rock1'), span(' pillar  '), span('×', 'watched')],
      ...[span(' watched by a foe  '), span('z', 'monster'), span(' asleep '), span('?', 'monster')],
      ...[span(' watching '), span('!', 'monster'), span(' alert')],
    ],
    '',
    ...pageRows(game, 'help'),
    '',
    span('SETTINGS', 'title'),
    `  Themes and keys are set in ${settingsPath()}`,
  ];
}
