import type { Blow, Duel } from './duel';
import type { Line } from './view';

/** Opens a fight; its blows follow. Replays jump between these. */
export interface FightBegun {
  type: 'fight';
  /** As it reads within a sentence, such as "the Ogre". */
  foe: string;
  health: number;
  foeHealth: number;
}

export const fightBegun = (foe: string, duel: Duel): FightBegun => ({
  type: 'fight',
  foe,
  health: duel.player.health,
  foeHealth: duel.foe.health,
});

/** Both games fight the same duel, so both narrators tell a round this way. Each fits one line of the log. */
export function tellBlow({ kind, rolls, wound, health, foeHealth }: Blow): Line {
  const round = rolls ? `${rolls[0]} v ${rolls[1]}:` : '';
  switch (kind) {
    case 'ambush':
      return { tone: 'good', text: `Ambush! You deal ${wound} (foe ${foeHealth}).` };
    case 'fire':
      return { tone: 'bad', text: `Fire! You take ${wound} (you ${health}).` };
    case 'hit':
      return { tone: 'good', text: `${round} you deal ${wound} (foe ${foeHealth}).` };
    case 'lucky':
      return { tone: 'good', text: `${round} lucky! You deal ${wound} (foe ${foeHealth}).` };
    case 'hurt':
      return { tone: 'bad', text: `${round} you take ${wound} (you ${health}).` };
    case 'tie':
      return { tone: 'quiet', text: `${round} parried.` };
  }
}
