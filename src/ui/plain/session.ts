import { isRefusal, type Setup } from '../../engine/game';
import type { Hero } from '../../engine/hero';
import { normalised, Run } from '../../engine/run/run';
import { DEFAULT_NAME, nameProblem } from '../../engine/run/setup';
import { gameOf } from '../../games/catalogue';
import { newSetup, type SetupChoices } from '../../storage/new-setup';
import { ActiveRun, closeActiveRuns } from '../../storage/runs/active-run';
import { reserveFile } from '../../storage/runs/folder';
import { loadPage } from '../../storage/texts';
import type { Format } from './format';
import { freeCommandFor, isQuit } from './free-commands';
import { commandHelp } from './help';
import { heroCalledFor, heroOffer } from './hero-choice';
import { Input } from './input';
import { json } from './json';
import { print, warn } from './output';
import { prose } from './prose';
import { isGameCommand } from './shorthand';
import { isWalk } from './walks';

const FORMATS = { prose, json };
type FormatName = keyof typeof FORMATS;

function isCommand(line: string, setup: Setup): boolean {
  const { view, game } = Run.start(gameOf(setup.game), setup);
  return (
    isGameCommand(line, view.offers, game.controls) ||
    isWalk(line) ||
    isQuit(line) ||
    freeCommandFor(line) !== undefined
  );
}

async function askName(input: Input, setup: Setup): Promise<string | Hero> {
  for (;;) {
    await print([...heroOffer(), `What is your name? (An empty line for ${DEFAULT_NAME}.)`]);
    const name = (await input.next('> '))?.trim();
    if (!name) return DEFAULT_NAME;
    // A script that knows nothing of this question must not lose its first move to it.
    if (!input.isTyped && isCommand(normalised(name), setup)) {
      input.unread(name);
      await print([`That is a command, so you are ${DEFAULT_NAME}. --name gives you another name.`]);
      return DEFAULT_NAME;
    }
    const hero = heroCalledFor(name);
    if (hero && !isRefusal(hero)) return hero;
    const problem = hero?.refused ?? nameProblem(name);
    if (!problem) return name;
    await print([problem]);
  }
}

/** Only a person typing at a terminal can rank. */
const isScripted = (format: Format, input: Input): boolean => format === json || !input.isTyped;

async function readAndAnswer(active: ActiveRun, format: Format, input: Input, notice: string | null): Promise<void> {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.once(signal, () => {
      closeActiveRuns();
      process.kill(process.pid, signal);
    });
  }
  active.onTrouble = warn;
  active.isScripted = isScripted(format, input);
  await print(format.opening(active, notice));
  // A script is owed an answer to every line, even after the end.
  while (!active.run.isOver || format === json) {
    const typed = await input.next(format === json ? '' : '> ');
    if (typed === null) break;
    const line = normalised(typed);
    if (!isQuit(line) || format === json) await print(format.answer(active, line));
    if (isQuit(line)) break;
  }
  input.close();
  if (active.close()) process.exitCode = 1;
  else if (!active.run.isOver) await print(format.closing);
}

export async function startByLines(
  choices: SetupChoices,
  record: string | undefined,
  format: FormatName,
): Promise<void> {
  // A bad map or file is reported before anything is asked.
  const setup = newSetup(choices);
  if (record !== undefined) reserveFile(record);
  const input = new Input();
  if (format === 'prose' && !setup.quick) {
    const isNameless = choices.name === undefined && !setup.hero;
    if (isNameless && !(await (await import('./lessons')).offerLessons(input))) return input.close();
    await print([...loadPage(setup.game, 'intro'), '', ...commandHelp(gameOf(setup.game).controls), '']);
    if (isNameless) {
      const who = await askName(input, setup);
      Object.assign(setup, typeof who === 'string' ? { name: who } : { name: who.name, hero: who });
    }
  }
  const run = Run.start(gameOf(setup.game), setup);
  if (isScripted(FORMATS[format], input)) run.marks.add('scripted');
  const active = ActiveRun.start(run, record);
  // This depends on the runs already stored, and the same seed must print the same bytes.
  if (active.notice) warn(active.notice);
  await readAndAnswer(active, FORMATS[format], input, null);
}

export const resumeByLines = (active: ActiveRun, format: FormatName): Promise<void> =>
  readAndAnswer(active, FORMATS[format], new Input(), active.notice);
