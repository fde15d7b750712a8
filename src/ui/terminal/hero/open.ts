import type { Interview } from '../../../heroes/interview';
import type { Sheet } from '../../../heroes/sheet';
import { newSetup } from '../../../storage/new-setup';
import { onScreen } from '..';
import { playNew } from '../play-runs';
import { generateHero } from './generator';
import { heroRoster } from './roster';

/** Returns the hero, unless the player backed out or took it into a game. */
export async function interviewOnScreen(interview: Interview): Promise<Sheet | null> {
  let made: Sheet | null = null;
  await onScreen(async (terminal) => {
    const { hero = null, game } = (await generateHero(terminal, interview)) ?? {};
    if (game) return playNew(terminal, newSetup({ game, hero }));
    made = hero;
    return undefined;
  });
  return made;
}

export const rosterOnScreen = (chrFolder?: string): Promise<void> =>
  onScreen(async (terminal) => {
    const result = await heroRoster(terminal, chrFolder);
    return result && playNew(terminal, newSetup(result));
  });
