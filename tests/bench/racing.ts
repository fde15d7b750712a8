import { GAME_IDS, type Setup } from '../../src/engine/game';
import { Run } from '../../src/engine/run/run';
import { gameOf } from '../../src/games/catalogue';
import { ActiveRun } from '../../src/storage/runs/active-run';
import { freshFolder } from './command';
import { ours, type Session } from './entrants';
import { atMost, type Figure, median, ms } from './figures';
import type { Step } from './stroll';

const KEYS = 200;
const WALKS = 3;
/** Two processes that do the very same can differ by this much. */
const NOISE = 0.05;

/** The rival has taken the same walk. */
function againstRival(setup: Setup, steps: Step[]) {
  const rival = ActiveRun.start(Run.start(gameOf(setup.game), { ...setup, name: 'Ada' }));
  for (const { way } of steps) rival.play(`step ${way}`);
  rival.close();
  return ['--rival', rival.path];
}

export async function racing(): Promise<Figure[]> {
  process.env.CAVERNS_HOME = freshFolder();
  const figures: Figure[] = [];
  for (const game of GAME_IDS) {
    const [alone, racing]: number[][] = [[], []];
    for (let seed = 1; seed <= WALKS; seed++) {
      const turns: [Session, number[]][] = [
        [await ours(game).start(seed, KEYS), alone],
        [await ours(game, freshFolder(), againstRival).start(seed, KEYS), racing],
      ];
      for (let key = 0; key < KEYS; key++) {
        for (const [{ step }, times] of turns.reverse()) {
          const frame = await step();
          if (frame) times.push(frame.time);
        }
      }
      for (const [{ pty }] of turns) await pty.leave();
    }
    figures.push(
      [`Key to frame alone, median: ${game}`, ms(median(alone))],
      atMost(
        `Key to frame in a race, median: ${game}`,
        median(racing),
        median(alone) + NOISE,
        ms,
        'no measurable time',
      ),
    );
  }
  return figures;
}
