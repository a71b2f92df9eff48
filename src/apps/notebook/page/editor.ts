// CodeMirror, set up for a cell. Tab is left to the browser, so the keyboard is never trapped.
import {
  acceptCompletion,
  autocompletion,
  closeBrackets,
  closeBracketsKeymap,
  completeFromList,
  ifNotIn,
  moveCompletionSelection,
  type CompletionSource,
} from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import {
  localCompletionSource,
  scopeCompletionSource,
  typescriptLanguage,
} from '@codemirror/lang-javascript';
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  syntaxHighlighting,
} from '@codemirror/language';
import { Annotation, Compartment, RangeSetBuilder, Transaction } from '@codemirror/state';
import { Decoration, EditorView, keymap, placeholder } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { CATALOGUE } from '../api/catalogue.ts';

export interface Editor {
  /** Does nothing if the text is the same. */
  setText(text: string): void;
  setLabel(label: string): void;
  destroy(): void;
}

interface Hooks {
  onchange(text: string): void;
  /** Returns whether the key was used. */
  onkeydown(event: KeyboardEvent): boolean;
  /** The text of the code cells above, whose names can be completed too. */
  above(): string;
}

const colours = HighlightStyle.define([
  { tag: tags.keyword, color: 'var(--power-8)' },
  { tag: [tags.string, tags.regexp], color: 'var(--power-4)' },
  { tag: [tags.number, tags.bool, tags.null], color: 'var(--power-1)' },
  { tag: tags.function(tags.variableName), color: 'var(--power-2)' },
  { tag: tags.typeName, color: 'var(--power-32)' },
  { tag: tags.comment, color: 'var(--ink-soft)', fontStyle: 'italic' },
]);

const theme = EditorView.theme({
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { fontFamily: 'inherit', lineHeight: 'inherit', overflow: 'visible' },
  '.cm-content': { padding: '0.5rem 0', caretColor: 'var(--ink)', minWidth: '0' },
  '.cm-line': { position: 'relative', padding: '0 0.5rem 0 2.2rem' },
  '.cm-line::before': {
    content: 'attr(data-line) / ""',
    position: 'absolute',
    right: 'calc(100% - 1.7rem)',
    color: 'var(--ink-soft)',
    whiteSpace: 'nowrap',
    scale: '0.8',
  },
  '.cm-placeholder': { color: 'var(--ink-soft)', fontStyle: 'italic' },
  '.cm-tooltip': {
    border: '1px solid var(--edge)',
    borderRadius: '4px',
    background: 'var(--card)',
    boxShadow: 'var(--shadow)',
  },
  '.cm-tooltip.cm-tooltip-autocomplete > ul': { fontFamily: 'inherit', maxWidth: '85vw' },
  '.cm-tooltip-autocomplete > ul > li[aria-selected]': {
    background: 'var(--accent)',
    color: 'var(--on-accent)',
  },
  '.cm-completionInfo': { font: '0.9rem/1.3 var(--sans)' },
});

const NOT_A_NAME = ['String', 'TemplateString', 'LineComment', 'BlockComment', 'PropertyName', '.'];

const API = Object.entries(CATALOGUE).map(([label, [example, info]]) => ({
  label,
  detail: example.slice(label.length),
  info,
  boost: 1,
}));

const builtIns = scopeCompletionSource({ Math, Array, Number, Object, JSON });

/** The names that this code makes at its top level, which other cells can use. */
export function sharedNames(code: string): string[] {
  const names: string[] = [];
  typescriptLanguage.parser.parse(code).iterate({
    enter({ name, from, to, node }) {
      const isShorthand = name === 'PatternProperty' && !node.getChild(':');
      if (name === 'VariableDefinition') names.push(code.slice(from, to));
      else if (isShorthand) names.push(...(/^[\w$]+/.exec(code.slice(from, to)) ?? []));
      return /^(Script|(Variable|Function|Class)Declaration|(Array|Object)Pattern|PatternProperty)$/.test(
        name,
      );
    },
  });
  return names;
}

function namesSource({ above }: Hooks): CompletionSource {
  return ifNotIn([...NOT_A_NAME, 'VariableDefinition'], (context) => {
    const names = sharedNames(above()).map((label) => ({ label }));
    return completeFromList([...API, ...names])(context);
  });
}

/** Each line carries its own number. A gutter is out of step until its editor has been in view. */
const lineNumbers = EditorView.decorations.of(({ state: { doc }, viewport }) => {
  const numbers = new RangeSetBuilder<Decoration>();
  for (
    let line = doc.lineAt(viewport.from).number;
    line <= doc.lineAt(viewport.to).number;
    line++
  ) {
    const { from } = doc.line(line);
    numbers.add(from, from, Decoration.line({ attributes: { 'data-line': String(line) } }));
  }
  return numbers.finish();
});

const fromOutside = Annotation.define<true>();

const shared = [
  typescriptLanguage,
  syntaxHighlighting(colours),
  theme,
  lineNumbers,
  history(),
  indentOnInput(),
  bracketMatching(),
  closeBrackets(),
  EditorView.lineWrapping,
  placeholder('JavaScript or TypeScript, such as nimSum(3, 5)'),
  keymap.of([
    {
      key: 'Tab',
      run: (view) =>
        acceptCompletion(view) || (moveCompletionSelection(true)(view) && acceptCompletion(view)),
    },
    ...closeBracketsKeymap,
    ...defaultKeymap,
    ...historyKeymap,
  ]),
];

export function createEditor(parent: Element, text: string, hooks: Hooks): Editor {
  const label = new Compartment();
  const view = new EditorView({
    parent,
    doc: text,
    extensions: [
      // Before the key maps, which have uses of their own for Enter.
      EditorView.domEventHandlers({ keydown: hooks.onkeydown }),
      shared,
      label.of([]),
      autocompletion({
        icons: false,
        // Enter makes a new line, unless a completion has been chosen with the arrows.
        selectOnOpen: false,
        override: [namesSource(hooks), localCompletionSource, builtIns],
      }),
      EditorView.updateListener.of(({ docChanged, state, transactions }) => {
        const isTyped = docChanged && !transactions.some((one) => one.annotation(fromOutside));
        if (isTyped) hooks.onchange(state.doc.toString());
      }),
    ],
  });

  return {
    setText(insert) {
      const { doc } = view.state;
      if (insert === doc.toString()) return;
      const changes = { from: 0, to: doc.length, insert };
      view.dispatch({
        changes,
        annotations: [fromOutside.of(true), Transaction.addToHistory.of(false)],
      });
    },
    setLabel(words) {
      const attributes = EditorView.contentAttributes.of({ 'aria-label': words, tabindex: '0' });
      view.dispatch({ effects: label.reconfigure(attributes) });
    },
    destroy: () => view.destroy(),
  };
}
