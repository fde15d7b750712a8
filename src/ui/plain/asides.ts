import type { View } from '../../engine/view';
import type { ActiveRun } from '../../storage/runs/active-run';
import { loadPage } from '../../storage/texts';
import { chartLines, figureLine, nearestFirst, offerDetails, packLine, picture, readings, sentence } from './describe';
import { rivalLines } from './race';
import { report } from './report';

// Commands that belong to the front end: they cost nothing and aren't recorded.

export const COMMAND_HELP = [
  'Type one command a line. "commands" lists all that would work now.',
  'n, s, e, w: go that way. step n (or s, e, w): one square. wait: stand still.',
  'In the caverns: a attack, f flee, x examine, p eat or drink, t take, d drop,',
  'u use, l lamp, talk, travel CAVE; at a counter, buy, sell, basket and leave.',
  'Part of a name is enough, as in "t axe". y and n answer questions.',
  'Free at any time: look, inspect NAME, status, pack (i), map (m), grid, help (h),',
  'hint (the run will not rank), save, quit (q).',
];

function inspect(view: View, name: string): string[] {
  const things = [
    ...nearestFirst(view).map((figure) => ({ ...figure, line: figureLine(view, figure) })),
    ...view.pack.entries.map((entry) => ({ ...entry, line: `${entry.name}, in your pack.` })),
    ...(view.counter?.wares ?? []).map(({ label = '', detail = '' }) => ({
      name: label,
      line: `${label}.`,
      about: detail,
    })),
  ].filter((thing) => thing.name.toLowerCase().includes(name));
  return things.length > 0
    ? things.map(({ line, about }) => `${line} ${about}`)
    : ['You know of nothing like that here.'];
}

function hint(active: ActiveRun): string[] {
  if (active.run.isOver) return ['The run is over.'];
  const { command, reason } = active.hint();
  return [`Hint: ${command}. ${reason}`];
}

const ASIDES: [words: string[], answer: (active: ActiveRun, name: string) => string[]][] = [
  [['look'], ({ run }, name) => (name ? inspect(run.view, name.replace(/^at /, '')) : report([], run.view))],
  [['inspect'], ({ run }, name) => inspect(run.view, name)],
  [
    ['status'],
    (active) => [...sentence(`${active.run.setup.name}: `, readings(active.run.view)), ...rivalLines(active)],
  ],
  [['pack', 'inventory', 'i'], ({ run }) => [packLine(run.view)]],
  [['map', 'm'], ({ run }) => chartLines(run.view)],
  [['grid'], ({ run }) => picture(run.view)],
  [['commands'], ({ run }) => offerDetails(run.view.offers)],
  [['help', 'h', '?'], ({ run }) => [...loadPage(run.game.id, 'help'), '', ...COMMAND_HELP]],
  [['hint'], hint],
  [['save'], (active) => [active.save() ?? 'Saved.']],
];

export const isQuit = (line: string): boolean => line === 'quit' || line === 'q';

/** What answers the line, if it is an aside. */
export function asideFor(line: string): ((active: ActiveRun) => string[]) | undefined {
  const [word = '', ...name] = line.split(' ');
  const answer = ASIDES.find(([words]) => words.includes(word))?.[1];
  return answer && ((active: ActiveRun): string[] => answer(active, name.join(' ')));
}
