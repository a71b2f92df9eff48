// Finds passages by their words, and marks those words in what it finds.
import MiniSearch from 'minisearch';

const WORD = /[\p{L}\p{N}\p{M}]+(?:['’]\p{L}+)?|⊕/gu;
const COMPOUND = /\p{L}+(?:[-‐‑–]\p{L}+)+/gu;

function wordsIn(text: string): string[] {
  return text.match(WORD) ?? [];
}

/** Also "nimsum" for "nim-sum", so that either spelling finds it. */
function wordsToIndex(text: string): string[] {
  const joined = (text.match(COMPOUND) ?? []).map((compound) => wordsIn(compound).join(''));
  return [...wordsIn(text), ...joined];
}

/** Drops case, accents and a last "s": "Misère" is "misere", and "Bouton’s" is "bouton". */
function folded(word: string): string {
  return word
    .normalize('NFKD')
    .toLowerCase()
    .replace(/['’]s$|['’]|\p{M}/gu, '')
    .replace(/(\p{L}{2}[^siu])s$/u, '$1');
}

export interface Piece {
  readonly text: string;
  readonly isFound: boolean;
}

/** The text in pieces, with the words whose folded forms are in `terms` picked out. */
function pickedOut(text: string, terms: ReadonlySet<string>): Piece[] {
  const pieces: Piece[] = [];
  let end = 0;
  for (const { 0: word, index } of text.matchAll(WORD)) {
    if (!terms.has(folded(word))) continue;
    pieces.push({ text: text.slice(end, index), isFound: false }, { text: word, isFound: true });
    end = index + word.length;
  }
  return [...pieces, { text: text.slice(end), isFound: false }].filter((piece) => piece.text);
}

/** A step of a lesson, an entry of the glossary or, with no anchor, a whole page. */
export interface Passage {
  readonly route: string;
  readonly anchor: string;
  /** "Lesson 4: The nim-sum". Missing for the glossary. */
  readonly section?: string | undefined;
  readonly title: string;
  readonly text: string;
  /** The places in the text that a lesson keeps out of sight at first, and the anchors that open them. */
  readonly folds?: readonly { readonly anchor: string; readonly from: number }[];
}

export interface Hit {
  readonly passage: Passage;
  /** Where the excerpt is on view. */
  readonly anchor: string;
  readonly title: readonly Piece[];
  readonly excerpt: readonly Piece[];
}

export interface Findings {
  readonly hits: readonly Hit[];
  /** Whether the hits have the words as typed, words spelt like them, or only some of them. */
  readonly match: 'exact' | 'similar' | 'partial';
}

export const LONGEST_QUERY = 100;
const EXCERPT = 230;
const SHARE_MISSPELT = 0.25;
/** Left out of a query that has other words, so that a question can be typed whole. */
const FILLER = new Set(
  wordsIn('a an and are can do does how i in is it mean of the to what which who why').map(folded),
);
const BOOST = {
  title: 4,
  section: 1.5,
  phrase: 2,
  pageTitle: 5,
  glossaryHeadword: 10,
  backMatter: 0.4,
};
/** These steps mention an idea, and others teach it. */
const BACK_MATTER = ['exercises', 'sources'];
/** Each is tried only if the last found nothing, so a word that is there is never guessed at. */
const MATCHES = ['exact', 'similar', 'partial'] as const;

function phraseOf(text: string): string {
  return ` ${wordsIn(text).map(folded).join(' ')} `;
}

/** From the start of the sentence that has most of the words. */
function fromBestSentence(text: string, terms: ReadonlySet<string>): string {
  const sentences = text.split(/(?<=[.?!]) /);
  const scores = sentences.map(
    (sentence) =>
      new Set(
        wordsIn(sentence)
          .map(folded)
          .filter((word) => terms.has(word)),
      ).size,
  );
  return sentences.slice(scores.indexOf(Math.max(...scores))).join(' ');
}

function excerptOf(rest: string, terms: ReadonlySet<string>): string {
  const [first] = pickedOut(rest, terms);
  const lead = first && !first.isFound && first.text !== rest ? first.text.length : 0;
  const from = lead > EXCERPT * 0.7 ? rest.indexOf(' ', lead - EXCERPT / 3) : 0;
  const shown = from > 0 ? `…${rest.slice(from + 1)}` : rest;
  return shown.length > EXCERPT ? `${shown.slice(0, shown.lastIndexOf(' ', EXCERPT))}…` : shown;
}

function hitOn(passage: Passage, terms: readonly string[]): Hit {
  const found = new Set(terms);
  const { section, title, text, folds } = passage;
  const rest = fromBestSentence(text, found);
  const { anchor } = folds?.findLast(({ from }) => from <= text.length - rest.length) ?? passage;
  const excerpt = pickedOut(section ? excerptOf(rest, found) : text, found);
  return { passage, anchor, title: pickedOut(title, found), excerpt };
}

export function searchOver(passages: readonly Passage[]): (query: string) => Findings {
  const index = new MiniSearch({
    fields: ['title', 'section', 'text'],
    tokenize: wordsToIndex,
    processTerm: folded,
  });
  index.addAll(passages.map((passage, id) => ({ ...passage, id })));
  const phrases = passages.map(({ title, text }) => phraseOf(`${title} ${text}`));

  return (query) => {
    const typed = wordsIn(query.slice(0, LONGEST_QUERY));
    const telling = typed.filter((word) => !FILLER.has(folded(word)));
    const words = (telling.length > 0 ? telling : typed).join(' ');
    const [phrase, whole] = [phraseOf(words), phraseOf(typed.join(' '))];

    function boostDocument(id: number): number {
      const { section, title, anchor } = passages[id] as Passage;
      if (!section && [phrase, whole].includes(phraseOf(title))) return BOOST.glossaryHeadword;
      if (!anchor && [phrase, whole].some((found) => phraseOf(title).includes(found)))
        return BOOST.pageTitle;
      if (BACK_MATTER.includes(anchor)) return BOOST.backMatter;
      return [phrase, whole].some((found) => phrases[id]?.includes(found)) ? BOOST.phrase : 1;
    }

    for (const match of MATCHES) {
      const results = index.search(words, {
        tokenize: wordsIn,
        combineWith: match === 'partial' ? 'OR' : 'AND',
        boost: { title: BOOST.title, section: BOOST.section },
        boostDocument,
        prefix: (word) => /^\p{L}{2}/u.test(word),
        fuzzy: (word) => match !== 'exact' && /^\p{L}{4}/u.test(word) && SHARE_MISSPELT,
      });
      const hits = results.map(({ id, terms }) => hitOn(passages[id as number] as Passage, terms));
      if (hits.length > 0) return { hits, match };
    }
    return { hits: [], match: 'exact' };
  };
}
