import { UsageFault } from '../engine/faults';
import { seedProblem } from '../engine/run/setup';
import { crowd, drawingDice, type Pools } from '../heroes/crowd';
import type { Draft } from '../heroes/draft';
import { readIncreases } from '../heroes/increases';
import { Interview } from '../heroes/interview';
import { METHODS, type MethodId } from '../heroes/methods';
import { allowanceOf, type Sheet, sheetOf } from '../heroes/sheet';
import { wordsOf } from '../heroes/typed-scores';
import { writeStarters } from '../storage/chr-files';
import { saveHero } from '../storage/heroes';
import { randomSeed } from '../storage/new-setup';
import { interviewByLines, savedNote } from '../ui/plain/hero';
import { print } from '../ui/plain/output';
import { flag } from '../ui/share';
import { checkedText } from './choices';
import { atMostOne, command, type Given } from './command';
import { ANSWERS, accepted, draftFrom, poolsFrom, rulebookIn } from './hero-flags';
import { FORMS, heroLines, isData, remarkLines } from './hero-output';
import { levelUp, list, onScreen, rename, show } from './hero-saved';

const MOST_ROLLED = 1_000_000_000;
const MOST_SAVED = 100;
/** Lines to a write. */
const BATCH = 20;

const FLAGS = {
  ...ANSWERS,
  seed: { value: 'S', help: 'Any text; the same seed gives the same dice (default: random)' },
  count: { value: 'N', help: 'Roll this many heroes' },
  party: { value: 'N', help: 'Roll a balanced party; needs no other flag' },
  save: { help: 'Keep the hero, for "caverns play --hero NAME"' },
  list: { help: 'List the saved heroes' },
  show: { value: 'NAME', help: "Print a saved hero, or a hero's file" },
  rename: { value: 'NAME', help: 'Give a saved hero the name in --name' },
  'level-up': { value: 'NAME', help: 'Raise a saved hero a level, or to --level' },
  starter: { help: 'Write commented .chr files to the data folder' },
  data: { value: 'DIR', help: 'The folder with your own races.chr and classes.chr' },
  plain: { help: 'Ask line by line' },
  ...FORMS,
};
type Flags = Given<typeof FLAGS>;

const PARTY_DEFAULTS = { level: '1', race: 'random', class: 'random' };

/** The flags that do something other than make heroes, each with the flags that it can use. */
const FOR_SAVED = ['data', 'plain', ...Object.keys(FORMS)];
const MODES = {
  list: FOR_SAVED,
  show: FOR_SAVED,
  rename: [...FOR_SAVED, 'name'],
  'level-up': [...FOR_SAVED, 'level', 'increase'],
  starter: ['data', 'plain'],
};

function checkCombinations(given: Flags): void {
  atMostOne(given, 'plain', 'json');
  atMostOne(given, 'json', 'markdown', 'brief');
  atMostOne(given, 'json', 'brief', 'gifts');
  atMostOne(given, 'count', 'party', 'increase');
  for (const [mode, allowed] of Object.entries(MODES)) {
    const other = mode in given && Object.keys(given).find((name) => name !== mode && !allowed.includes(name));
    if (other) throw new UsageFault(`--${mode} and --${other} can't be used together`);
  }
}

function countOf({ count, party, save }: Flags): number {
  const [name, text] = party === undefined ? ['count', count ?? '1'] : ['party', party];
  const most = save ? MOST_SAVED : MOST_ROLLED;
  if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= most) return Number(text);
  throw new UsageFault(
    `--${name} must be a whole number from 1 to ${most}${save ? ' with --save' : ''}, not "${text}"`,
  );
}

async function roll(draft: Draft & { method: MethodId }, pools: Pools, seed: string, given: Flags): Promise<void> {
  if (draft.method === 'direct' && !draft.rolls) {
    throw new UsageFault('--method direct needs --scores, as in --scores 15,14,13,12,10,8');
  }
  const heroes = crowd(draft, pools, seed, given.party !== undefined);
  const lines: string[] = [];
  for (let left = countOf(given); left > 0; left--) {
    const choices = heroes.next().value;
    if (given.increase)
      choices.placed = accepted('increase', readIncreases(wordsOf(given.increase), allowanceOf(choices)));
    const sheet = given.save ? saveHero(sheetOf(choices)) : sheetOf(choices);
    lines.push(...heroLines(sheet, given), ...(given.save ? remarkLines(`${savedNote(sheet)}\n`, given) : []));
    if (lines.length >= BATCH) await print(lines.splice(0));
  }
  await print(lines);
  const isRandom = METHODS[draft.method].random || Object.values(pools).some((pool) => pool.length > 1);
  if (isRandom) await print(remarkLines(`Rolled with ${flag('seed', seed)}`, given));
}

async function ask(interview: Interview, given: Flags): Promise<void> {
  const misplaced = (['count', 'increase'] as const).find((name) => given[name] !== undefined);
  if (misplaced) throw new UsageFault(`--${misplaced} needs --level, --race, --class and --method`);
  const isOnScreen = onScreen(given);
  const made: Sheet | null = isOnScreen
    ? await (await import('../ui/terminal/hero/open')).interviewOnScreen(interview)
    : await interviewByLines(interview, isData(given) ? process.stderr : process.stdout, given.gifts);
  if (!made) return;
  const sheet = given.save ? saveHero(made) : made;
  if (isOnScreen || isData(given)) await print(heroLines(sheet, given));
  if (given.save) await print(remarkLines(savedNote(sheet), given));
}

function make(flags: Flags): Promise<void> {
  const method = flags.scores ? 'direct' : flags.arrange ? '4d6' : 'standard-array';
  const given = flags.party === undefined ? flags : { ...PARTY_DEFAULTS, method, ...flags };
  const seed = checkedText('--seed', given.seed, seedProblem) ?? randomSeed();
  const book = rulebookIn(given.data);
  const pools = poolsFrom(given, book);
  const draft = draftFrom(given, pools.races);
  const { levels, races, classes } = pools;
  if (draft.method && levels && races && classes) {
    return roll({ ...draft, method: draft.method }, { levels, races, classes }, seed, given);
  }
  const dice = drawingDice(seed);
  const draw = <T>(pool?: T[]): T | undefined => pool && dice.pick(pool);
  return ask(
    new Interview(book, { ...draft, level: draw(levels), race: draw(races), class: draw(classes) }, seed),
    given,
  );
}

export default command({
  flags: FLAGS,
  async run(given): Promise<void> {
    checkCombinations(given);
    if (given.list) return list(given);
    if (given.show) return show(given.show, given);
    if (given.rename) return rename(given.rename, given);
    if (given['level-up']) return levelUp(given['level-up'], given);
    if (!given.starter) return make(given);
    return print(writeStarters(given.data).map(({ path, isNew }) => (isNew ? `Wrote ${path}` : `Kept your ${path}`)));
  },
});
