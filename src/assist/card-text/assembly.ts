/* Puts a card's sentences together: which heading governs each, and which hang on the one before. */
import type { JsonObject } from '../../fx/json';
import { asList } from '../../game/edits/keys';
import { paramsIn, presetIdOf } from '../../game/edits/presets';
import type { Lexicon } from './lexicon';
import type { Need } from './needs';
import { ifDone, ifNotDone, withParams, type Effects } from './dependents';
import type { Said } from './phrases/sentences';
import { EARLIER } from './pronouns';
import { isStanding, need } from './references';

export interface SaidLine {
  sentences: (Said & { followsSemicolon: boolean })[];
  isBullet: boolean;
  /** It is the word "or" between two lines. */
  isOr?: boolean;
}

export interface Assembled {
  abilities: JsonObject[];
  keywords: JsonObject;
  attributes: JsonObject;
  needs: Need[];
}

type Draft = JsonObject & { effects: Effects };

/** The effects so far, with one more sentence's. */
function continued(lexicon: Lexicon, sofar: Effects, { link, condition, effects = [] }: Said): Effects {
  const [before, last] = [sofar.slice(0, -1), sofar.at(-1)];
  if (!link) return [...sofar, ...effects];
  if (link === 'done') return need(ifDone(lexicon, sofar, effects));
  if (link === 'they_did') {
    need(presetIdOf(last) === 'for_each_player');
    return [
      ...before,
      withParams(lexicon, last, {
        effects: need(ifDone(lexicon, paramsIn(last).effects as Effects, effects)),
      }),
    ];
  }
  if (link === 'instead') {
    // "Instead" takes the place of the last effect, if that is of the same kind or is the only one.
    const { tracker } = paramsIn(last);
    const isUnsaid = paramsIn(effects[0]).tracker === EARLIER;
    const then = isUnsaid ? [withParams(lexicon, effects[0], { tracker })] : effects;
    const isSame = presetIdOf(last) === presetIdOf(then[0]) && tracker === paramsIn(then[0]).tracker;
    const isOnly = !isUnsaid && sofar.length === 1 && ['gain', 'draw'].includes(presetIdOf(last));
    need((isSame && (!isUnsaid || sofar.length === 1)) || isOnly);
    return [...before, lexicon.make('if', { condition, then, else: [last] })];
  }
  if (link === 'unable') {
    const { optional, any_number, count = 1 } = paramsIn(last);
    need(['discard', 'trash'].includes(presetIdOf(last)) && !optional && !any_number && count === 1);
  }
  const isOpenIf = presetIdOf(last) === 'if' && !paramsIn(last).else;
  const isOffer = presetIdOf(asList(paramsIn(last).then).at(-1)) === 'may';
  if (link === 'otherwise' && isOpenIf)
    return need(!isOffer) && [...before, withParams(lexicon, last, { else: effects })];
  return need(ifNotDone(lexicon, sofar, effects));
}

const isPlain = ({ sentences }: SaidLine): boolean =>
  sentences.length > 0 && sentences.every(({ opening, effects }) => effects && !opening);

/** "A / or / B", on lines of their own, as "Choose one: / A / B". */
function withOrLinesAsOptions(lines: SaidLine[]): SaidLine[] {
  const first = lines.findIndex(({ isOr }) => isOr) - 1;
  if (first < -1) return lines;
  const rest = lines.slice(Math.max(first, 0));
  need(
    first >= 0 &&
      rest.length % 2 === 1 &&
      rest.every((line, index) => (index % 2 ? line.isOr : isPlain(line))),
  );
  // Plain lines above the first option might be a part of it.
  const heading = lines.slice(0, first).at(-1);
  need(!heading || !isPlain(heading));
  const opens = heading?.sentences.at(-1)?.opensChoice
    ? []
    : [{ sentences: [{ opensChoice: true, followsSemicolon: false }], isBullet: false }];
  return [...lines.slice(0, first), ...opens, ...rest.filter(({ isOr }) => !isOr)];
}

class Assembly {
  readonly card: Assembled = { abilities: [], keywords: {}, attributes: {}, needs: [] };
  /** Whether a heading's reach had to be decided. */
  isDoubtful = false;
  private played?: Draft;
  private last?: Draft;
  /** The ability whose heading stands on a line of its own, and how many lines it has had. */
  private headed?: { ability: Draft; lines: number };

  constructor(
    private readonly lexicon: Lexicon,
    private readonly headingsReachFar: boolean,
  ) {}

  read(all: SaidLine[]): this {
    const lines = withOrLinesAsOptions(all);
    for (let index = 0; index < lines.length; index++) {
      const { sentences } = lines[index];
      if (sentences.length === 0 && this.headed?.lines !== 0) this.headed = undefined;
      if (sentences.length === 0) continue;
      const ability = this.readLine(lines[index]);
      if (!sentences.at(-1)!.opensChoice) continue;
      const following = lines.slice(index + 1);
      const end = following.findIndex((line) => !isPlain(line) || line.isBullet !== following[0].isBullet);
      const options = following.slice(0, end < 0 ? undefined : end).map((line) => ({
        effects: line.sentences.reduce((sofar: Effects, said) => continued(this.lexicon, sofar, said), []),
      }));
      need(options.length > 1);
      (ability ?? this.whenPlayed()).effects.push(this.lexicon.make('choose_one', { options }));
      index += options.length;
    }
    need(this.headed?.lines !== 0);
    this.card.abilities = this.card.abilities.map((ability) => this.finished(ability));
    return this;
  }

  /** Some headings come to effects of playing the card. */
  private finished({ guard: condition, onlyThisTurn: on, ...ability }: JsonObject): JsonObject {
    const { make } = this.lexicon;
    if (on) return { effects: [make('whenever', { on, effects: ability.effects, uses: 1, until: 'turn' })] };
    return condition ? { effects: [make('if', { condition, then: ability.effects })] } : ability;
  }

  private add(ability: JsonObject): Draft {
    const draft = { ...ability, effects: [...(asList(ability.effects) as Effects)] };
    this.card.abilities.push(draft);
    return draft;
  }

  private whenPlayed(): Draft {
    return (this.played ??= this.add({}));
  }

  /** Whether a heading governs words that it may or may not. */
  private reaches(): boolean {
    this.isDoubtful = true;
    return this.headingsReachFar;
  }

  /** Gives the ability that the line ends in, unless that is the one for being played. */
  private readLine({ sentences, isBullet }: SaidLine): Draft | undefined {
    const { headed, lexicon } = this;
    const [first] = sentences;
    const isBody = !first.opening && (first.effects ?? first.opensChoice) !== undefined;
    need(isBody || headed?.lines !== 0);
    const isHeaded =
      headed && isBody && (headed.lines++ === 0 || isBullet || first.link !== undefined || this.reaches());
    if (!isHeaded) this.headed = undefined;
    let ability = first.link ? this.last : this.headed?.ability;
    let isAside = false;
    sentences.forEach((said, index) => {
      const { opening, effects, keywords, attributes, abilities = [], needs = [] } = said;
      const isLast = index === sentences.length - 1;
      need(isLast || !said.opensChoice);
      Object.assign(this.card.keywords, keywords);
      for (const name of Object.keys(attributes ?? {})) need(!(name in this.card.attributes));
      Object.assign(this.card.attributes, attributes);
      this.card.needs.push(...needs);
      for (const whole of abilities) ability = this.add(whole);
      if (opening) {
        ability = Object.keys(opening).length > 0 ? this.add(opening) : this.whenPlayed();
        isAside = said.followsSemicolon;
        if (!effects && !said.opensChoice) this.headed = { ability, lines: need(isLast) && 0 };
      } else if (isAside && said.followsSemicolon && !this.reaches()) ability = undefined;
      if (!effects) return;
      const stands = !ability && effects.length > 0 && effects.every((effect) => this.canStand(effect));
      const target = (this.last = stands ? this.add({ kind: 'passive' }) : (ability ?? this.whenPlayed()));
      target.effects = continued(lexicon, target.effects, said);
    });
    return ability;
  }

  /** With no heading and no end, it holds while the card is in play. */
  private canStand(effect: JsonObject): boolean {
    return isStanding(this.lexicon, effect) && presetIdOf(effect) !== 'whenever' && !paramsIn(effect).uses;
  }
}

/** One card for each way in which its headings can be taken. It throws `Unresolved` if the sentences make none. */
export function assemble(lexicon: Lexicon, lines: SaidLine[]): Assembled[] {
  const far = new Assembly(lexicon, true).read(lines);
  return far.isDoubtful ? [far.card, new Assembly(lexicon, false).read(lines).card] : [far.card];
}
