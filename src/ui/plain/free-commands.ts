import { squareNamed } from '../../engine/aim';
import type { Run } from '../../engine/run/run';
import { isCreature, type Landmark } from '../../engine/view';
import { capitalise } from '../../engine/words';
import type { RunInPlay } from '../../storage/runs/active-run';
import { loadPage } from '../../storage/texts';
import { NO_ODDS } from '../run-words';
import { aimLines } from './aiming';
import { landmarkLine, objectOf, offerDetails, packLine, picture, readings, sentence, verbOf } from './describe';
import { commandHelp } from './help';
import { rivalLines } from './race';
import { report } from './report';
import { called, nearestFirst, specialGround } from './squares';
import { figureLine, oddsLine, spotLines, squareLines } from './surroundings';

// Commands that belong to the front end: they cost nothing and aren't recorded.

const HISTORY_LINES = 20;
const UNKNOWN = ['You know of nothing like that here.'];

function inspect({ view, vantages }: Run, words: string): string[] {
  const square = squareNamed(words, view.player);
  if (square !== null) {
    const shapes = vantages.filter(({ at }) => at === square);
    return [...squareLines(view, square), ...shapes.map(({ name, about }) => `${capitalise(name)}. ${about}`)];
  }
  const ground = [...specialGround(view), ...vantages];
  const things = [
    ...nearestFirst(view, view.figures).map((figure) => ({ ...figure, line: figureLine(view, figure) })),
    ...ground.map((spot) => ({
      ...spot,
      line: spotLines(
        view,
        ground.filter(({ name }) => name === spot.name),
        8,
      ).join(' '),
    })),
    ...view.pack.entries.map((entry) => ({ ...entry, line: `${entry.name}, in your pack.` })),
    ...(view.counter?.wares ?? []).map(({ label = '', detail = '' }) => ({
      name: label,
      line: `${label}.`,
      about: detail,
    })),
  ].filter(({ name }) => name.toLowerCase().includes(words.replace(/^the /, '')));
  return things.length > 0 ? [...new Set(things.map(({ line, about }) => `${line} ${about}`))] : UNKNOWN;
}

/** The map in words: where the player is, then what there is news of. With no lettered places, all that is on the grid. */
function places(run: Run, words: string): string[] {
  const { view } = run;
  const { landmarks, caption, legend = [] } = view.chart;
  if (words) {
    const lettered = landmarks.filter(({ mark }) => mark.toLowerCase() === words);
    const named = lettered.length > 0 ? lettered : called(words, landmarks);
    return named.length > 0 ? named.map(landmarkLine) : inspect(run, words);
  }
  const rank = ({ status, note }: Landmark): number =>
    ['here', 'threat', 'noted', 'visited', 'unvisited'].indexOf(note && status.endsWith('visited') ? 'noted' : status);
  if (landmarks.length > 0) return [caption, ...landmarks.toSorted((a, b) => rank(a) - rank(b)).map(landmarkLine)];
  return [
    ...legend.filter(Boolean),
    caption,
    ...nearestFirst(view, view.figures.filter(isCreature)).map((figure) => figureLine(view, figure)),
    ...spotLines(view, [...view.figures.filter((figure) => !isCreature(figure)), ...specialGround(view)], 12),
  ];
}

/** By default, enough lines to hold the whole of a fight that has just ended. */
function history({ log, events }: Run, words: string): string[] {
  if (!/^([1-9]\d*)?$/.test(words)) return ['Say how many lines, as in "history 40".'];
  return log.slice(-(Number(words) || Math.max(HISTORY_LINES, events.length))).map(({ text }) => text);
}

function hint(active: RunInPlay): string[] {
  if (active.run.isOver) return ['The run is over.'];
  const { command, reason } = active.hint();
  return [`Hint: ${command}. ${reason}`];
}

const FREE_COMMANDS: [names: string[], answer: (active: RunInPlay, words: string) => string[]][] = [
  [
    ['look', 'k'],
    ({ run }, words) =>
      words ? inspect(run, words.replace(/^at /, '')) : [...report([], run.view), ...spotLines(run.view, run.vantages)],
  ],
  [['inspect'], ({ run }, words) => inspect(run, words)],
  [['aim'], ({ run }, words) => aimLines(run, words)],
  [['odds'], ({ run }) => [run.view.odds ? oddsLine(run.view.odds) : NO_ODDS]],
  [
    ['status'],
    (active) => [...sentence(`${active.run.setup.name}: `, readings(active.run.view)), ...rivalLines(active)],
  ],
  [['pack', 'inventory', 'i'], ({ run }, words) => (words ? inspect(run, words) : [packLine(run.view)])],
  [['places'], ({ run }, words) => places(run, words)],
  [['map', 'm'], ({ run }, words) => [...places(run, words), ...(words ? [] : run.view.chart.large)]],
  [['grid'], ({ run }) => picture(run.view)],
  [['history', 'j'], ({ run }, words) => history(run, words)],
  [['commands'], ({ run }) => offerDetails(run.view.offers)],
  [['help', 'h', '?'], ({ run }) => [...loadPage(run.game.id, 'help'), '', ...commandHelp(run.game.controls)]],
  [['hint'], hint],
  [['save'], (active) => [active.save() ?? 'Saved.']],
];

export const isQuit = (line: string): boolean => line === 'quit' || line === 'q';

/** What answers the line, if it is a free command. */
export function freeCommandFor(line: string): ((active: RunInPlay) => string[]) | undefined {
  const answer = FREE_COMMANDS.find(([names]) => names.includes(verbOf(line)))?.[1];
  return answer && ((active: RunInPlay): string[] => answer(active, objectOf(line)));
}
