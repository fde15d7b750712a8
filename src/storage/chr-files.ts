import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Yallist } from 'yallist';
import { FileFault } from '../engine/faults';
import { progression } from '../heroes/features';
import type { HeroClass, Race, Rulebook } from '../heroes/rulebook';
import { namedCell } from './chr-cells';
import { readClasses } from './classes-file';
import { readFeatures } from './hero-tables';
import { assetPath, dataPath } from './paths';
import { readRaces } from './races-file';
import type { TableShape } from './table-header';
import { causeOf, readText } from './text-file';
import { writeWhole } from './write-whole';

const FILES = ['races.chr', 'classes.chr', 'features.chr'];

/** The shipped races and classes, then the user's own: from `folder` if one is named, or else the data folder. */
export function loadRulebook(folder?: string, onIgnored?: TableShape['onIgnored']): Rulebook {
  const own = (file: string): string[] => [join(folder ?? dataPath(), file)].filter((path) => existsSync(path));
  if (folder !== undefined && FILES.flatMap(own).length === 0) {
    throw new FileFault(folder, 'not a folder with a races.chr or a classes.chr in it');
  }
  const layers = (file: string): string[] => [assetPath('heroes', file), ...own(file)];
  const [races, classes] = [readRaces(layers('races.chr'), onIgnored), readClasses(layers('classes.chr'), onIgnored)];
  const owner = namedCell<Race | HeroClass>([...classes, ...races], ({ name }) => name);
  const features = layers('features.chr').flatMap((path) => readFeatures(path, owner, onIgnored));
  for (const entry of [...classes, ...races]) {
    entry.features = progression(features.filter((feature) => feature.owner === entry));
  }
  return { races: new Yallist(races), classes: new Yallist(classes) };
}

/** Copies the commented starter files into the folder. One that is there already is left as it is. */
export function writeStarters(folder = dataPath()): { path: string; isNew: boolean }[] {
  return FILES.map((file) => {
    const path = join(folder, file);
    if (existsSync(path)) return { path, isNew: false };
    try {
      writeWhole(path, readText(assetPath('heroes', 'starter', file)));
      return { path, isNew: true };
    } catch (error) {
      throw new FileFault(path, `can't be written: ${causeOf(error)}`);
    }
  });
}
