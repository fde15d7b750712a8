import { GAME_IDS, type GameId, SKILLS, type Skill, type VowName } from '../../../engine/game';
import type { Hero } from '../../../engine/hero';
import type { PastRun } from '../../../engine/run/scores';
import { dailySeed, seedProblem } from '../../../engine/run/setup';
import { gameOf } from '../../../games/catalogue';
import { newSetup, randomSeed, type SetupChoices } from '../../../storage/new-setup';
import { loadProfile, remember } from '../../../storage/profile';
import { ActiveRun } from '../../../storage/runs/active-run';
import { firstAttempt, listRuns } from '../../../storage/runs/history';
import { loadRecording } from '../../../storage/runs/run-file';
import { THEME_NAMES } from '../../../storage/theme-names';
import { SKILL_NAMES } from '../../run-words';
import { heroRoster } from '../hero/roster';
import { Keymap } from '../keymap';
import { ask, confirm, tellingFaults } from '../kit/dialogs';
import type { Layer } from '../kit/layer';
import { choose, type Option, Selection } from '../kit/list';
import { read } from '../kit/pager';
import type { Terminal } from '../kit/terminal';
import { takeLessons } from '../lessons/offer';
import { helpRows } from '../play/help';
import { type ExitMessage, playNew, playOn } from '../play-runs';
import { watch } from '../replay/viewer';
import { aboutRun, browse, type RunList, scoreLists } from './past-runs';
import { askHero, askName } from './questions';
import { askVows, featsOf } from './vows';

const PITCHES: Record<GameId, string> = {
  caverns: 'Twenty caves, five artefacts, one Dragon and never quite enough oil. Ten to twenty minutes.',
  room: 'Find the key by ear, reach the door, and decide how greedy to be on the way. Three minutes.',
};

/** An entry of the title screen. What it returns is kept, to be printed at exit. */
export type MenuEntry = Option<() => Promise<ExitMessage | undefined>>;

/** What the title screen offers, and the choices that the next run will start from. */
export class Menu {
  private skill: Skill = loadProfile().skill ?? 'adventurer';
  private seed = randomSeed();
  private hero: Hero | null = null;
  private vows: VowName[] = [];
  /** What the player has to be proud of, as of the last `entries`. */
  feats: string[] = [];

  constructor(
    private readonly terminal: Terminal,
    /** The title screen, for dialogs to lie over. */
    private readonly under: () => Layer,
  ) {}

  /** The things to do, and then the choices. */
  entries(): [MenuEntry[], MenuEntry[]] {
    const { runs, faults } = listRuns();
    this.feats = featsOf(runs);
    const scores = scoreLists(runs);
    const history: RunList = { title: 'Every run, the latest first', runs, faults };
    const friends: RunList = { title: 'Friends’ runs', ...listRuns('friends') };
    const entry = (label: string, detail: string, value: MenuEntry['value']): MenuEntry => ({ label, detail, value });
    const setting = (label: string, detail: string, change: () => unknown): MenuEntry =>
      entry(label, detail, async () => void (await change()));
    const vows = setting(
      `Vows   ${this.vows.join(', ') || 'none'}`,
      'Handicaps, each worth a share of the score.',
      () => this.askVows(),
    );
    return [
      [
        ...this.continuing(runs.filter(({ finished }) => !finished)),
        ...GAME_IDS.map((game) => entry(gameOf(game).title, PITCHES[game], () => this.start({ game }))),
        entry('Daily run', 'One seed for everyone, by the UTC date. Only your first attempt ranks.', () =>
          this.daily(),
        ),
        entry('Heroes', 'Roll up a character for your own table, or to take into either game.', () => this.heroes()),
        entry('Replays', 'Watch any run again, see what was hidden, or take over from any move.', () =>
          this.replays(friends.runs.length > 0 ? [history, friends] : [history]),
        ),
        entry('Scores', 'The best runs of each game and skill level.', () =>
          this.replays(
            scores.length > 0
              ? scores
              : [{ title: 'Scores', runs: [], empty: 'No run ranks yet. Replays lists them all.' }],
          ),
        ),
        setting('Lessons', 'Learn both games by playing, one idea at a time. About five minutes.', () =>
          takeLessons(this.terminal),
        ),
        setting('Help', 'The keys and the rules.', () => this.help()),
      ],
      [
        setting(
          `Skill  ‹ ${SKILL_NAMES[this.skill]} ›`,
          'Rookie forgives a mistake or two. Master forgives none.',
          () => this.shiftSkill(1),
        ),
        setting(`Seed   ${this.seed}`, 'Any text. The same seed and skill level make the same world.', () =>
          this.askSeed(),
        ),
        setting(`Name   ${loadProfile().name ?? 'not given yet'}`, 'What the caverns will call you.', () =>
          askName(this.terminal, this.under()),
        ),
        setting(`Hero   ${this.hero?.name ?? 'none'}`, 'A saved hero brings gifts, and is ranked apart.', () =>
          this.askHero(),
        ),
        ...(runs.some(({ outcome }) => outcome === 'won') ? [vows] : []),
        setting(`Theme  ${this.terminal.settings.theme}`, 'Dark, light, colour-blind, eight colours or none.', () =>
          this.nextTheme(),
        ),
      ],
    ];
  }

  shiftSkill(step: 1 | -1): void {
    this.skill = SKILLS.at((SKILLS.indexOf(this.skill) + step) % SKILLS.length) ?? this.skill;
    remember({ skill: this.skill });
  }

  /** A bad file is told of, and the title screen stays. */
  attempt<T>(work: () => Promise<T>): Promise<T | undefined> {
    return tellingFaults(this.terminal, this.under(), 'That can’t be opened', work);
  }

  private continuing(runs: PastRun[]): MenuEntry[] {
    const [latest, other] = runs;
    if (!latest) return [];
    const resume = ({ path }: PastRun): Promise<ExitMessage | undefined> =>
      this.attempt(() => playOn(this.terminal, ActiveRun.resume(path)));
    const value = (): Promise<ExitMessage | undefined> =>
      other ? browse(this.terminal, [{ title: 'Unfinished runs', runs }], 'continue', resume) : resume(latest);
    return [{ label: other ? `Continue (${runs.length} runs)` : 'Continue', detail: aboutRun(latest), value }];
  }

  private async start(given: SetupChoices): Promise<ExitMessage | undefined> {
    const { terminal, seed, skill, vows } = this;
    const hero = given.hero ?? this.hero;
    const name = hero ? undefined : (loadProfile().name ?? (await askName(terminal, this.under())));
    if (!hero && name === undefined) return undefined;
    remember({ game: given.game });
    this.seed = randomSeed();
    return playNew(terminal, newSetup({ seed, skill, name, hero, vows, ...given }));
  }

  private whichGame(title: string): Promise<GameId | undefined> {
    const games = GAME_IDS.map((game) => ({ label: gameOf(game).title, detail: PITCHES[game], value: game }));
    return choose(this.terminal, title, new Selection(games));
  }

  private async daily(): Promise<ExitMessage | undefined> {
    const seed = dailySeed(new Date());
    const game = await this.whichGame(`Daily run: ${seed}, ${SKILL_NAMES[this.skill]}`);
    const first = game && firstAttempt({ game, seed });
    if (first && !first.finished) return playOn(this.terminal, ActiveRun.resume(first.path));
    const isWanted =
      !first || (await confirm(this.terminal, this.under(), "You have had today's attempt. Play it again, unranked?"));
    return game && isWanted ? this.start({ game, seed }) : undefined;
  }

  private async heroes(): Promise<ExitMessage | undefined> {
    const result = await heroRoster(this.terminal);
    return result && this.start(result);
  }

  private replays(lists: RunList[]): Promise<ExitMessage | undefined> {
    return browse(this.terminal, lists, 'watch', ({ path }) =>
      this.attempt(async () => {
        const run = await watch(this.terminal, loadRecording(path), path);
        return run && playOn(this.terminal, ActiveRun.start(run));
      }),
    );
  }

  private async help(): Promise<void> {
    const game = await this.whichGame('Help');
    if (game)
      await read(
        this.terminal,
        gameOf(game).title,
        helpRows(game, Keymap.of(game, this.terminal.settings.keys), this.terminal.settings.ascii),
      );
  }

  private nextTheme(): void {
    const theme = THEME_NAMES[THEME_NAMES.indexOf(this.terminal.settings.theme) + 1] ?? THEME_NAMES[0];
    this.terminal.setTheme(theme);
    remember({ theme });
  }

  private async askSeed(): Promise<void> {
    const question = { title: 'Which seed?', suggestion: this.seed, problemWith: seedProblem };
    this.seed = (await ask(this.terminal, this.under(), question)) ?? this.seed;
  }

  private async askVows(): Promise<void> {
    this.vows = await askVows(this.terminal, this.vows);
  }

  private async askHero(): Promise<void> {
    const hero = await askHero(this.terminal);
    if (hero !== undefined) this.hero = hero;
  }
}
