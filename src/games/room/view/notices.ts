import { holds } from '../../../engine/area';
import { type Square, stepsApart } from '../../../engine/grid';
import type { Line } from '../../../engine/view';
import { counted } from '../../../engine/words';
import { isRunningOut } from '../rules/quiet';
import { earshotOfKey } from '../rules/risk';
import type { Scene } from '../rules/scene';
import { fuseLeft } from '../rules/tools';
import { spareOn } from '../rules/way-out';
import { type Clues, cluesIn, humReach } from '../senses/clues';
import { placed } from '../senses/traces';
import type { State } from '../state';
import { corneredNotices } from './cornered';
import { creaksOf } from './threats';

/** The turns until the next of something that comes every so many. */
const turnsTo = (every: number, moves: number): number => every - (moves % every);

/** Once the key has been seen, how its keeper stands to it. */
function keeperNotice(scene: Scene, state: State): Line | null {
  const { player, twist } = scene;
  const { room, memory, moves } = state;
  const keeper = placed(state).find(({ monster }) => monster.name === room.keeper)?.monster;
  if (player.hasKey) {
    if (twist.alarm)
      return {
        tone: 'bad',
        text: `The key rings ${player.muffled(room.ring, moves + 1)} in ${counted(turnsTo(twist.alarm, moves), 'turn')}.`,
      };
    return null;
  }
  if (!keeper || keeper.ailment === 'snared' || !holds(memory.known, room.cradle)) return null;
  const [paces, ring] = [stepsApart(keeper.at, room.cradle), player.muffled(room.ring, moves + 1)];
  const earshot = earshotOfKey(scene, scene.monsterOf(keeper));
  const reach = earshot > ring ? `hears ${earshot}` : `it rings ${ring}`;
  return { tone: paces > earshot ? 'good' : 'bad', text: `${keeper.name} ${paces} from the key; ${reach}.` };
}

/** The key hides the mark on its own square. */
const liftNotices = ({ player }: Scene, state: State): Line[] =>
  placed(state)
    .filter(({ rouses }) => !player.hasKey && rouses.includes(state.room.cradle))
    .map(({ monster }) => ({ tone: 'bad', text: `The key would rouse the ${monster.name}.` }));

function humNotice(scene: Scene, { memory, room }: State, { hum }: Clues): Line | null {
  if (scene.player.hasKey || scene.twist.isMute || holds(memory.known, room.cradle)) return null;
  return {
    tone: 'cue',
    text: hum === null ? `No hum within ${humReach(scene)} paces.` : `Hum: ${counted(hum, 'pace')} off.`,
  };
}

function quietNotice(known: Scene, way: Square[]): Line | null {
  const { quiet, uproar } = known.board;
  if (uproar > 0) return { tone: 'bad', text: `Uproar: exit bolted for ${counted(uproar, 'turn')}.` };
  if (!isRunningOut(known)) return null;
  const spare = spareOn(known, way);
  if (spare < 0) return { tone: 'bad', text: `Uproar in ${quiet}: ${-spare} too few to walk out.` };
  return { tone: spare < 2 ? 'bad' : 'cue', text: `Run! ${counted(spare, 'turn')} to spare.` };
}

/** A monster's mood can hide the ground under it, and an attack is a step there. */
const boardNotices = (known: Scene): Line[] =>
  creaksOf(known).flatMap(({ at }) => {
    const foe = known.monsterAt(at);
    return foe ? { tone: 'bad', text: `The ${foe.name} is on a loose board.` } : [];
  });

const hasMet = ({ memory }: State, name: string): boolean => memory.traces.some(({ monster }) => monster.name === name);

/** The opening lines soon leave a short log, so the keeper's way stands until it has been met. */
function habitNotice({ keeper }: Scene, state: State): Line | null {
  if (!keeper || hasMet(state, keeper.name)) return null;
  return { tone: 'quiet', text: `The keeper ${keeper.brief}.` };
}

/** A clap is most players' first move, so one that would hear it is named until it has been met. */
function clapNotice({ monsters, player }: Scene, state: State): Line | null {
  const listener = monsters.find(({ gait }) => gait.ears?.hearsAnyClap);
  if (!listener || !player.talents.mayClap || hasMet(state, listener.name)) return null;
  return { tone: 'bad', text: `The ${listener.name} hears a clap anywhere.` };
}

function twistNotice({ twist, board }: Scene): Line | null {
  if (!twist.thunder) return twist.brief ? { tone: 'quiet', text: twist.brief } : null;
  const turns = turnsTo(twist.thunder, board.moves);
  return turns === 1
    ? { tone: 'good', text: 'Thunder will drown this move.' }
    : { tone: 'quiet', text: `Thunder in ${turns} turns.` };
}

/** A monster on a squib's square hides its mark. */
const squibNotices = (known: Scene): Line[] =>
  known.board.props
    .filter(({ tool }) => tool === 'squib')
    .flatMap((squib) => {
      const over = known.monsterAt(squib.at);
      const fuse = `The squib bangs in ${counted(fuseLeft(known, squib), 'turn')}.`;
      return over ? [fuse, `It lies under the ${over.name}.`] : fuse;
    })
    .map((text) => ({ tone: 'cue', text }));

/** The standing clues, the most pressing first. `known` and `way` are the scene and the way out, as the player knows them. */
export function noticesOf(scene: Scene, known: Scene, state: State, way: Square[]): Line[] {
  const { room, memory, moves, player } = state;
  if (state.end || player.at === room.exit) return [];
  const clues = cluesIn(scene);
  const { scent, draught } = clues;
  const felt = player.muffledUntil - moves;
  const exit: Line | null = holds(memory.known, room.exit)
    ? null
    : {
        tone: scene.player.hasKey ? 'cue' : 'quiet',
        text: draught ? `Exit's draught: from the ${draught}.` : 'No draught: the exit is far off.',
      };
  const notices: (Line | null)[] = [
    ...corneredNotices(known, state),
    quietNotice(known, way),
    ...liftNotices(scene, state),
    ...boardNotices(known),
    ...squibNotices(known),
    keeperNotice(scene, state),
    humNotice(scene, state, clues),
    scene.player.hasKey ? exit : null,
    scent && { tone: 'cue', text: `Chest ${counted(scent.paces, 'pace')} off${scent.tool ? `: ${scent.tool}` : ''}.` },
    felt > 0 ? { tone: 'good', text: `Silent for ${counted(felt, 'turn')}.` } : null,
    clapNotice(scene, state),
    twistNotice(scene),
    habitNotice(scene, state),
    scene.player.hasKey || !draught ? null : exit,
  ];
  return notices.filter((line) => line !== null);
}
