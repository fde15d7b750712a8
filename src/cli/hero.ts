import { UsageFault } from '../engine/faults';
import { seedProblem } from '../engine/run/setup';
import { isOutline, type Outline } from '../heroes/draft';
import { Interview, rollHeroes } from '../heroes/interview';
import { METHODS } from '../heroes/methods';
import type { Sheet } from '../heroes/sheet';
import { callingOf } from '../heroes/sheet-words';
import { loadRulebook } from '../storage/chr-files';
import { heroJson, listHeroes, saveHero } from '../storage/heroes';
import { randomSeed } from '../storage/new-setup';
import { interviewByLines, savedNote } from '../ui/plain/hero';
import { sheetLines } from '../ui/plain/hero-sheet';
import { print, warn } from '../ui/plain/output';
import { flag } from '../ui/share';
import { checkedText, isFullScreen } from './choices';
import { atMostOne, command, type Given } from './command';
import { ANSWERS, draftFrom } from './hero-flags';

const MOST_ROLLED = 1_000_000_000;
const MOST_SAVED = 100;
/** Lines to a write. */
const BATCH = 100;

const FLAGS = {
  ...ANSWERS,
  seed: { value: 'S', help: 'Any text; the same seed gives the same dice (default: random)' },
  count: { value: 'N', help: 'Roll this many heroes' },
  save: { help: 'Keep the hero, for "caverns play --hero NAME"' },
  list: { help: 'List the saved heroes' },
  data: { value: 'DIR', help: 'The folder with your own races.chr and classes.chr' },
  plain: { help: 'Ask line by line' },
  json: { help: 'A JSON object for each hero' },
};

function countOf({ count = '1', save }: Given<typeof FLAGS>): number {
  const most = save ? MOST_SAVED : MOST_ROLLED;
  if (/^\d+$/.test(count) && Number(count) >= 1 && Number(count) <= most) return Number(count);
  throw new UsageFault(`--count must be a whole number from 1 to ${most}${save ? ' with --save' : ''}, not "${count}"`);
}

async function printSaved(json: boolean | undefined): Promise<void> {
  const { heroes, faults } = listHeroes();
  for (const fault of faults) warn(fault.message);
  if (heroes.length === 0 && !json) return print(['No heroes are saved yet.']);
  return print(heroes.map(({ sheet }) => (json ? heroJson(sheet) : `${sheet.name}, ${callingOf(sheet)}`)));
}

async function printRolled(outline: Outline, seed: string, given: Given<typeof FLAGS>): Promise<void> {
  if (outline.method === 'direct' && !outline.rolls) {
    throw new UsageFault('--method direct needs --scores, as in --scores 15,14,13,12,10,8');
  }
  const heroes = rollHeroes(outline, seed);
  const lines: string[] = [];
  for (let left = countOf(given); left > 0; left--) {
    const rolled = heroes.next().value;
    const sheet = given.save ? saveHero(rolled) : rolled;
    if (given.json) lines.push(heroJson(sheet));
    else lines.push(...sheetLines(sheet), '', ...(given.save ? [savedNote(sheet), ''] : []));
    if (lines.length >= BATCH) await print(lines.splice(0));
  }
  if (!given.json && METHODS[outline.method].random) lines.push(`Rolled with ${flag('seed', seed)}`);
  await print(lines);
}

async function ask(interview: Interview, given: Given<typeof FLAGS>): Promise<void> {
  if (given.count !== undefined) throw new UsageFault('--count needs --level, --race, --class and --method');
  const onScreen = isFullScreen(given);
  const made: Sheet | null = onScreen
    ? await (await import('../ui/terminal/hero/open')).interviewOnScreen(interview)
    : // With --json, standard output is kept for the hero alone.
      await interviewByLines(interview, given.json ? process.stderr : process.stdout);
  if (!made) return;
  const sheet = given.save ? saveHero(made) : made;
  if (given.json) return print([heroJson(sheet)]);
  await print([...(onScreen ? sheetLines(sheet) : []), ...(given.save ? [savedNote(sheet)] : [])]);
}

export default command({
  flags: FLAGS,
  async run(given): Promise<void> {
    atMostOne(given, 'plain', 'json');
    if (given.list) {
      const other = Object.keys(given).find((name) => !['list', 'plain', 'json'].includes(name));
      if (other) throw new UsageFault(`--list and --${other} can't be used together`);
      if (!isFullScreen(given)) return printSaved(given.json);
      return (await import('../ui/terminal/hero/open')).rosterOnScreen();
    }
    const seed = checkedText('--seed', given.seed, seedProblem) ?? randomSeed();
    const book = loadRulebook(given.data);
    const draft = draftFrom(given, book);
    return isOutline(draft) ? printRolled(draft, seed, given) : ask(new Interview(book, draft, seed), given);
  },
});
