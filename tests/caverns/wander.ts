import { commandsOf } from '../../src/engine/aim';
import { Dice } from '../../src/engine/dice';
import { isEdge } from '../../src/engine/grid';
import { isOpen, kindAt } from '../../src/engine/ground';
import { rouse } from '../../src/games/caverns/encounter/attention';
import { beat } from '../../src/games/caverns/encounter/harm';
import { planMoves } from '../../src/games/caverns/encounter/planning';
import { patchFrom } from '../../src/games/caverns/encounter/squares';
import { caverns } from '../../src/games/caverns/game';
import { arrive, depart } from '../../src/games/caverns/rules/arrival';
import { COMMANDS } from '../../src/games/caverns/rules/commands';
import { ARTEFACTS, BANE, begun, setupOf } from './support';

const verbOf = ({ command }) => command.split(' ')[0];

/** Any command on offer, each verb as likely as `weights` says, or else 1. */
export function anyCommand(run, dice: Dice, weights = {}) {
  const offers = COMMANDS.offers(run.delve());
  const verb = dice.pick([...new Set(offers.map(verbOf))].flatMap((each) => Array(weights[each] ?? 1).fill(each)));
  const commands = commandsOf(dice.pick(offers.filter((offer) => verbOf(offer) === verb)), { player: run.player.at });
  return commands.length > 0 ? dice.pick(commands) : 'wait';
}

/** Plays a run from the shop on: offered commands at random, with enough of the reckless bot's to get deep. */
export function* wander(setup, moves: number) {
  const run = begun({ ...setup, quick: false });
  const dice = new Dice(setup.seed, 'wander');
  const whim = dice.pick([5, 20, 60]);
  Object.assign(run.player, { attack: 16, defence: 9 });
  for (let left = moves; left > 0 && !run.state.fate; left--) {
    const command = dice.chance(whim)
      ? anyCommand(run, dice, { yes: 0 })
      : caverns.bot('reckless').advise(caverns.known(run.setup, run.state)).command;
    run.play(command);
    run.told();
    yield { run, command };
  }
}

/** A real world, with a well-supplied player somewhere in one of its set pieces. */
export function inSetPiece(setup) {
  const run = begun(setup);
  const dice = new Dice(setup.seed, 'set piece');
  const delve = run.delve();
  const isGuarded = dice.chance(85);
  const guarded = delve.creatures.filter((one) => one.isBig).map(({ data }) => data.cave);
  const pieces = Object.keys(run.state.caves).filter((id) => run.state.caves[id].piece);
  const cave = dice.pick(pieces.filter((id) => !isGuarded || guarded.includes(id)));
  // The gear comes off its guards, so that there are still five artefacts.
  if (cave === delve.dragon.data.cave) {
    for (const one of run.state.creatures)
      one.carries = one.carries.filter((item) => !BANE.includes(run.typeOf(item).short));
    run.wear(...BANE);
  }
  run.give('Snare', 'Smoke');
  Object.assign(run.player, { health: 60, maxHealth: 60, stones: 9, gold: 30 });
  depart(delve, cave, dice.pick(delve.tunnels.from(cave)).direction);
  arrive(delve);
  run.player.lit = dice.chance(30);
  return run;
}

/** As `inSetPiece`, just after the fall of a guard who had seen two tricks, if there is one. */
export function inRout(setup) {
  const run = inSetPiece(setup);
  const delve = run.delve();
  for (const guard of delve.company.filter((one) => delve.prizeOf(one))) {
    guard.data.tricks = ['bait', 'snares'];
    beat(delve, guard);
  }
  planMoves(delve);
  return run;
}

/** A real map with nobody left on it, where the player has just lifted the last artefact in some cave. */
export function escaping(
  seed: string,
  { oil = 150, skill = 'adventurer', depth = 3, prepare = (_run) => {}, ...more } = {},
) {
  const run = begun(setupOf(seed, skill, more));
  const { state } = run;
  const delve = run.delve();
  const { tunnels, entrance } = delve;
  const cave = new Dice(seed).pick(Object.keys(state.caves).filter((id) => tunnels.distance(entrance, id) === depth));
  state.creatures = [];
  for (const each of Object.values(state.caves)) Object.assign(each, { piece: null, items: [] });
  run.player.pack = run.player.pack.slice(0, 4);
  run.wear(...BANE);
  run.give('Elixir');
  Object.assign(state, { lifted: ARTEFACTS.slice(0, 4).map((short) => run.item(short).type) });
  run.player.oil = oil;
  depart(delve, cave, tunnels.from(cave).find(({ to }) => to !== entrance).direction);
  arrive(delve);
  prepare(run);
  delve.lay(run.player.at, run.item('Tome'));
  run.play('take tome');
  return Object.assign(run, { entrance, start: cave });
}

/** In the cave of a Keeper who is coming, with health for two of its blows or so. */
export function beforeKeeper({ seed, skill }) {
  const run = escaping(seed, { skill, depth: 1 });
  Object.assign(run.player, { health: 40, maxHealth: 40, stones: 9 });
  const delve = run.delve();
  for (const keeper of delve.company) rouse(delve, keeper, run.player.at);
  planMoves(delve);
  return run;
}

/** The rules that hold after every command, by name, less those that do hold. */
export function brokenRules({ state, setup, player, typeOf }): string[] {
  const { layout, items: floor } = state.caves[state.cave];
  const lying = Object.values(state.caves).flatMap(({ items }) => items.map(({ item }) => item));
  const items = [...player.pack, ...lying, ...state.creatures.flatMap(({ carries }) => carries)];
  const squares = [player, ...state.creatures.filter(({ cave }) => cave === state.cave)].map(({ at }) => at);
  const slots = player.pack.filter(({ worn }) => worn).map((item) => typeOf(item).slot);
  const isDistinct = (values) => new Set(values).size === values.length;
  const walkable = patchFrom([player.at], (square) => isOpen(layout.grid, square));
  const isTreasure = ({ item }) => typeOf(item).kind === 'artefact';
  const rules = {
    'five artefacts exist': items.filter((item) => typeOf(item).kind === 'artefact').length === 5,
    'the pack holds 12': player.pack.length <= 12,
    'the map and lantern are kept': player.pack.filter(({ type }) => /^(Map|Lantern)$/.test(type)).length === 2,
    'one piece to a slot': isDistinct(slots) && !lying.some(({ worn }) => worn),
    'health is within bounds': player.health >= 0 && player.health <= player.maxHealth,
    'the living have health and oil': state.fate || (player.health > 0 && player.oil > 0),
    'the dead stay dead': state.fate?.kind !== 'health' || player.health === 0,
    'creatures have health': state.creatures.every(({ health, maxHealth }) => health > 0 && health <= maxHealth),
    'nothing is owed': Math.min(player.gold, player.gems, player.oil, player.stones) >= 0,
    'one to a square': state.fate || isDistinct(squares),
    'all stand on open ground': state.fate || squares.every((at) => isOpen(layout.grid, at) && !isEdge(at)),
    'no flame is lit in deep water': state.fate || !(player.lit && kindAt(layout.grid, player.at) === 'deep'),
    'the entrance is empty': state.creatures.every(({ cave }) => cave !== setup.content.map.entrance),
    'every tunnel can be walked to': Object.values(layout.mouths).every((mouth) => walkable.includes(mouth)),
    'every artefact can be walked to': floor.filter(isTreasure).every(({ at }) => walkable.includes(at)),
    'every guard can be walked to': state.creatures.every(
      ({ cave, at, carries }) =>
        cave !== state.cave || walkable.includes(at) || !carries.some((item) => isTreasure({ item })),
    ),
  };
  return Object.keys(rules).filter((name) => !rules[name]);
}
