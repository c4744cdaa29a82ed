/* All that the rest of the product uses of card text. The app loads it lazily, since it holds the parser. */
export {
  buildCards,
  buildTexts,
  readCard,
  unbuiltCards,
  wholeMeanings,
  withMeaning,
  type CardReading,
} from './cards';
export { complete, type Completion } from './completion';
export { cardsLeftOut, questionsAbout, teachExample, teachWords, tryLesson, type Question } from './lessons';
export { provide } from './needs';
export { readText, type Meaning, type TextReading, type Unread } from './reader';
export type { Span } from './tokens';
export { typeText } from './typing';
