import { type Area, everywhere, holds, include, knownGround, nowhere, overlap } from '../../../engine/area';
import { SQUARES, stepsApart } from '../../../engine/grid';
import { GROUND, isOpen } from '../../../engine/ground';
import { fieldOfView } from '../../../engine/sight';
import type { Figure, View } from '../../../engine/view';
import { Delve } from '../delve';
import { DARK_RANGE, isInGaze } from '../rules/stealth';
import type { CavernsSetup, State } from '../state';
import { isFriend, type Knowledge, type Presence, presenceOf } from './facts';
import { noticesOf } from './notices';
import { offersFor, type Scene, sceneOf } from './scene';

export interface CavernsView extends View {
  facts: { knowledge: Knowledge; company: Presence[] };
}

/** Most moves are steps, so the scene is kept until the next deed. */
const scenes = new WeakMap<State, { deeds: number; scene: Scene }>();

/** The known squares where a watcher's gaze would find the player, going by the cover that is known. */
function watchedBy({ player }: Delve, company: Presence[], ground: string[], known: Area): Area {
  const watched = nowhere();
  for (const { at, facing } of company.filter(({ mood }) => mood === 'watching')) {
    const grid = ground.join('');
    const clear = overlap(known, fieldOfView(grid, at, player.data.lit ? player.light : DARK_RANGE));
    for (let square = 0; square < SQUARES; square++) {
      if (!holds(clear, square) || !isOpen(grid, square) || !isInGaze(at, facing, square)) continue;
      const isShining = player.data.lit || grid[square] === GROUND.fungus.mark;
      if (isShining || stepsApart(at, square) <= DARK_RANGE) include(watched, square);
    }
  }
  return watched;
}

function compose(delve: Delve, scene: Scene, known: Area): CavernsView {
  const { knowledge, fixtures, portraits, offers } = scene;
  const { outcome, ending, place, meters, stats, pack, chart, question, counter } = scene;
  const ground = knownGround(delve.here.layout.grid, known);
  const company = delve.company.map((one) => presenceOf(delve, one));
  const creatures = company.map(
    ({ id, at, mood }) => ({ at, ...(!isFriend(knowledge, id) && { mood }), ...portraits.get(id) }) as Figure,
  );
  return {
    outcome,
    ending,
    place,
    meters,
    stats,
    pack,
    chart,
    question,
    counter,
    ground,
    sight: delve.sight(),
    light: delve.player.light,
    lights: [{ source: 'lantern', at: delve.state.player.at, radius: delve.player.light }],
    portents: [],
    progress: { turn: delve.state.turn, prize: 'artefact', prizes: delve.player.artefacts },
    odds: null,
    watched: watchedBy(delve, company, ground, known),
    player: delve.state.player.at,
    figures: [...fixtures, ...creatures],
    notices: noticesOf(delve, knowledge, company),
    offers: [...offers, ...offersFor(delve, 'step')],
    facts: { knowledge, company },
  };
}

export function view(setup: CavernsSetup, state: State): CavernsView {
  const delve = new Delve(setup, state);
  let kept = scenes.get(state);
  if (kept?.deeds !== state.deeds) {
    kept = { deeds: state.deeds, scene: sceneOf(delve, false) };
    scenes.set(state, kept);
  }
  return compose(delve, kept.scene, delve.here.layout.seen);
}

export function reveal(setup: CavernsSetup, state: State): View {
  const delve = new Delve(setup, state);
  return compose(delve, sceneOf(delve, true), everywhere());
}
