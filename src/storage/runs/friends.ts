import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { FileFault } from '../../engine/faults';
import type { Setup } from '../../engine/game';
import { isSame } from '../../engine/plain-data';
import { firstDifference, hasTodaysRules } from '../../engine/run/rerun';
import { identityOf, type PastRun, standingOf } from '../../engine/run/scores';
import { upgradedSetup } from '../../engine/run/upgrade';
import { gameOf } from '../../games/catalogue';
import { isShippedMap } from '../maps';
import { newSetup } from '../new-setup';
import { onFile } from './files';
import { folderPath, reserveFile } from './folder';
import { listRuns } from './history';
import { writePacked } from './journal';
import { type RunFile, readRunFile, recordingOf } from './run-file';
import { summaryOf } from './summary';

const idOf = (file: RunFile): string =>
  createHash('sha256')
    .update(identityOf(summaryOf(file)))
    .digest('hex')
    .slice(0, 8);

/** Writes a run to a new file, by default in the current folder, and returns that file's name. */
export function exportRun(path: string, to?: string): string {
  const file = readRunFile(path);
  const name = to ?? `${file.header.setup.game}-${idOf(file)}.run`;
  onFile(name, () => writePacked(reserveFile(name), file));
  return name;
}

/** The same run among those stored, unless it is a friend's and this file goes further. */
function alreadyStored(file: RunFile): PastRun | undefined {
  const summary = summaryOf(file);
  return [...listRuns().runs, ...listRuns('friends').runs].find(
    (run) => identityOf(run) === identityOf(summary) && (!run.friend || run.finished || run.moves >= summary.moves),
  );
}

/** Keeps a friend's run, once it has been read through and, if the rules allow, played again. */
function storeVerified(file: RunFile): PastRun {
  const recording = recordingOf(file);
  const game = gameOf(recording.setup.game);
  const difference = onFile(
    file.path,
    () => hasTodaysRules(game, recording) && firstDifference(game, recording, file.state),
  );
  if (difference) throw new FileFault(file.path, difference);
  if (!isSame(file.save.standing, standingOf(recording.last)))
    throw new FileFault(file.path, "its score doesn't follow from its moves");
  const path = join(folderPath('friends'), `${idOf(file)}.run`);
  onFile(path, () => writePacked(path, file));
  return alreadyStored(file) as PastRun;
}

/** Throws a FileFault, and changes nothing, for a file that is damaged, foreign or already here. */
export function importRun(path: string): PastRun {
  const file = readRunFile(path);
  const stored = alreadyStored(file);
  if (!stored) return storeVerified(file);
  throw new FileFault(path, `${stored.friend ? 'already imported' : 'one of your own runs'}, with the id ${stored.id}`);
}

/** The game that a run was, to be played against it. A run that isn't stored yet is imported. */
export function rivalSetup(path: string): Setup {
  const file = readRunFile(path);
  const { setup } = file.header;
  const game = gameOf(setup.game);
  const rival = (alreadyStored(file) ?? storeVerified(file)).id;
  if (file.header.rules === game.rules)
    return { ...onFile(path, () => upgradedSetup(game, file.save.rules, setup)), rival };
  return { ...newSetup({ ...setup, map: isShippedMap(setup.map) ? setup.map : undefined }), rival };
}
