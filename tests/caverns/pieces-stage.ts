import { Dice } from '../../src/engine/dice';
import type { Skill } from '../../src/engine/game';
import type { Direction } from '../../src/engine/grid';
import { type Effort, TacticSearch } from '../../src/games/caverns/bots/search';
import { type Tactic, Trial, tacticOf } from '../../src/games/caverns/bots/trial';
import { creatureOf } from '../../src/games/caverns/creatures/kinds';
import { Delve } from '../../src/games/caverns/delve';
import { areShieldsUp } from '../../src/games/caverns/encounter/shields';
import type { Trick } from '../../src/games/caverns/events';
import { makeItem } from '../../src/games/caverns/items/loot';
import { assumedEdgesAgainst, outlookAgainst } from '../../src/games/caverns/outlook';
import { frontingOn, Placement } from '../../src/games/caverns/pieces/placement';
import type { SetPiece } from '../../src/games/caverns/pieces/set-piece';
import { arrive } from '../../src/games/caverns/rules/arrival';
import { start } from '../../src/games/caverns/rules/start';
import { rollMonster } from '../../src/games/caverns/world/creatures';
import { fairestDragon, wrathOf } from '../../src/games/caverns/world/fairness';
import { castPiece } from '../../src/games/caverns/world/guards';
import { loadCavernsContent } from '../../src/storage/caverns-content';

export const content = loadCavernsContent('', 'temple');
export const guardedPieces = content.pieces.filter(({ guards }) => guards.length > 0);

/** What the player has, besides the starting pack and two stones: no snare, no smoke, no gold and no charm. */
const KITS = {
  shop: ['Hammer', 'Leather'],
  armed: ['Axe', 'Chainmail'],
  late: ['Axe', 'Chainmail', 'Boots', 'Elixir'],
};

interface Staging {
  kit: keyof typeof KITS;
  /** It picks the cave, and so its tunnels, and shapes the rock round the piece. */
  seed: number;
  /** Without it, the player comes in at the front of the piece. */
  orientation?: number;
  skill?: Skill;
  health?: number;
  /** Where a brute ranks among those that fairness allows: 0 is the hardest, and 1 the easiest. */
  ease?: number;
  /** What its camp is wise to. */
  word?: Trick[];
}

const worlds = new Map<Skill, string>();

function emptyWorld(skill: Skill, seed: number): Delve {
  const setup = { game: 'caverns', seed: 'pieces', skill, name: 'Mira', hero: null, quick: false, content };
  if (!worlds.has(skill)) worlds.set(skill, JSON.stringify({ ...start(setup).state, creatures: [], counter: null }));
  return new Delve({ ...setup, seed: `pieces-${seed}` }, JSON.parse(worlds.get(skill)));
}

function equip({ state, player, tuning }: Delve, kit: string[], health: number): void {
  const attack = Math.floor(health / 6);
  Object.assign(state.player, { health, maxHealth: health, attack, defence: attack >> 1, luck: 10, oil: 90, gold: 0 });
  for (const type of content.items.filter(({ short }) => kit.includes(short))) {
    const item = makeItem(type, new Dice('kit'));
    player.stow(item);
    if (player.wouldGainBy(item)) player.equip(item);
    if (type.kind === 'artefact') state.lifted = [...state.lifted, type.name];
  }
  state.wrath = wrathOf(tuning, state.player);
}

function fairGuard({ player, types, tuning, wrath, state }: Delve, name: string, ease: number) {
  const type = content.monsters.find((one) => one.name === name);
  const dice = new Dice('guards');
  const rolled = Array.from({ length: 100 }, () => rollMonster(type, content, dice));
  if (type.role === 'dragon') return fairestDragon(content, { ...player.data, pack: [] }, tuning, rolled);
  const circumstances = {
    extraWound: wrath,
    favour: tuning.favour,
    shields: areShieldsUp(tuning, types, state.lifted),
  };
  const fair = rolled
    .map((data) => {
      const guard = creatureOf(data, types);
      return {
        data: guard.data,
        planned: outlookAgainst(player, guard, circumstances, assumedEdgesAgainst(guard)),
      };
    })
    .filter(({ planned }) => planned >= tuning.floor)
    .sort((a, b) => a.planned - b.planned);
  return fair[Math.round(ease * (fair.length - 1))]?.data;
}

/** The player on the threshold of a set piece, or undefined if no such guard is fair. The guard's id is 0. */
export function staged(piece: SetPiece, staging: Staging, side?: Direction): Delve | undefined {
  const { kit, seed, skill = 'adventurer', health = 20, ease = 0, word = [] } = staging;
  const delve = emptyWorld(skill, seed);
  const { state } = delve;
  const dice = new Dice('staging', seed);
  const cave = dice.pick(content.map.caves.filter(({ id, exits }) => id !== delve.entrance && (!side || exits[side])));
  equip(delve, KITS[kit], health);
  const guard = fairGuard(delve, piece.guards[0], ease);
  if (!guard) return undefined;
  const prize = content.items.find(({ short }) => short === 'Tome');
  Object.assign(guard, { cave: cave.id, carries: [makeItem(prize, dice)] });
  Object.assign(state, { cave: cave.id, back: side ?? dice.pick(Object.keys(cave.exits)) });
  const orientation = staging.orientation ?? dice.pick(frontingOn(piece, state.back));
  Object.assign(state.caves[cave.id], { piece: { name: piece.name, orientation }, items: [] });
  state.creatures = [guard, ...castPiece(delve.setup, new Placement(piece, orientation), guard, 1, dice)];
  state.notorious = word;
  arrive(delve);
  return delve;
}

/**
 * What a tactic turns on: its edges, the traps and lures that it works, a guard caught on its rounds, and sleepers left
 * to lie. An ambush is common to nearly all.
 */
function meansOf(root: Delve, { commands, edges }: Tactic): string[] {
  const trial = new Trial(root.fork(), { foeId: 0 });
  for (const command of commands) trial.play(command);
  const deeds = trial.delve.events.flatMap((event) => {
    if (event.type === 'mishap') return event.what;
    if (event.type === 'fell' && event.foe === root.creature(0).title) return 'fall';
    if (event.type === 'unleashed') return event.foe === 'the Aurochs' ? 'stampede' : event.move;
    if (event.type === 'lured' && event.by !== 'noise') return event.by;
    return event.type === 'harmed' && event.by === 'bite' ? 'bite' : [];
  });
  const { goal, post } = trial.foe?.data ?? {};
  const timing = [
    ...(goal === null && post?.beat.length ? ['rounds'] : []),
    ...(trial.delve.company.some(({ data }) => data.master === 0 && data.mood === 'asleep') ? ['sleepers'] : []),
  ];
  return [...new Set([...edges, ...deeds, ...timing])].filter((means) => means !== 'ambush').sort();
}

/** A search that passes over some tactics. */
class ChoosySearch extends TacticSearch {
  constructor(
    private readonly from: Delve,
    dice: Dice,
    private readonly accepts: (means: string[]) => boolean,
  ) {
    super(from, { foeId: 0 }, dice);
  }

  protected override consider(trial: Trial): void {
    const { best } = this;
    super.consider(trial);
    if (this.best !== best && !this.accepts(meansOf(this.from, this.best))) this.best = best;
  }
}

export function search(delve: Delve, effort: Effort, attempt: number, accepts = (_means: string[]) => true) {
  return new ChoosySearch(delve, new Dice('search', attempt), accepts).run(effort);
}

export const pressingA = (delve: Delve): number => tacticOf(new Trial(delve.fork(), { foeId: 0 }), 0)?.chance ?? 0;
