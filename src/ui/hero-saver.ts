import { isDeepStrictEqual } from 'node:util';
import type { Interview } from '../heroes/interview';
import type { Sheet } from '../heroes/sheet';
import { renameHero, savedHeroNamed, saveHero } from '../storage/heroes';

/** Saves the hero of an interview, and remembers having done so, so that a new name never makes a second hero. */
export class HeroSaver {
  private saved: Sheet | undefined;

  constructor(private readonly interview: Interview) {}

  /** False again after a reroll or a changed answer. */
  get isSaved(): boolean {
    return isDeepStrictEqual(this.saved, this.interview.sheet());
  }

  save(): Sheet {
    this.saved = saveHero(this.interview.sheet());
    this.interview.name = this.saved.name;
    return this.saved;
  }

  rename(name: string): void {
    if (this.isSaved) this.saved = renameHero(savedHeroNamed(this.interview.name), name).sheet;
    this.interview.name = name;
  }
}
