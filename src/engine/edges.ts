import type { Duel } from './duel';
import { oddsOf, worstCostOf } from './odds';
import type { Forecast } from './view';
import { signed } from './words';

/** A named, visible change to one duel. The amounts favour its `side`. */
export interface Edge {
  /** As JSON gives it, such as `ambush`. */
  name: string;
  /** As the screen gives it, such as "Ogre in mud". */
  label: string;
  side: 'player' | 'foe';
  attack?: number;
  /** A free wound before the first round. */
  blow?: number;
  /** The foe's only: added to each wound, past armour. */
  wound?: number;
  /** The player's only: what the foe loses each round. */
  burn?: number;
  /** For an edge that changes no number itself, such as one that keeps another from holding. */
  note?: string;
}

export function withEdges(bare: Duel, edges: readonly Edge[]): Duel {
  const duel = { ...bare, player: { ...bare.player }, foe: { ...bare.foe } };
  for (const { side, attack = 0, blow = 0, wound = 0, burn = 0 } of edges) {
    duel[side].attack += attack;
    duel[side === 'player' ? 'ambush' : 'fire'] += blow;
    duel.extraWound += wound;
    duel.burn += burn;
  }
  return duel;
}

/** A forecast's cost is the duel's alone, so these wounds come on top of it. */
export const woundsOnTheWay = (edges: Forecast['edges']): boolean =>
  edges.some(({ name, side }) => name === 'wounded' && side === 'foe');

function effectOf({ attack, blow, wound, burn, note }: Edge): string {
  const parts = [
    attack && `${signed(attack)} att`,
    blow && `${blow} first`,
    wound && `${signed(wound)} dmg`,
    burn && `${burn} a round`,
    note,
  ];
  return parts.filter(Boolean).join(', ');
}

/** What the player is shown of a duel whose edges have been counted in. */
export function forecastOf(foe: string, duel: Duel, edges: readonly Edge[]): Forecast {
  const { win, cost } = oddsOf(duel);
  return {
    foe,
    // Rounded, so that a run file holds no long fractions. Only a certainty is 0 or 1.
    chance:
      win > 0 && win < 1 - 1e-12 ? Math.min(0.9999, Math.max(0.0001, Math.round(win * 1e4) / 1e4)) : Math.round(win),
    cost: Math.round(cost),
    worst: worstCostOf(duel),
    edges: edges.map((edge) => ({ name: edge.name, label: edge.label, side: edge.side, effect: effectOf(edge) })),
  };
}
