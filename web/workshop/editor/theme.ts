// The editor's colours.

import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { EditorView } from '@codemirror/view';
import { tags } from '@lezer/highlight';

const surfaces = EditorView.theme(
  {
    '&': { color: 'var(--text)', fontSize: '13px' },
    '.cm-scroller': { fontFamily: 'var(--mono)', lineHeight: '1.5' },
    '.cm-lineWrapping .cm-line': { paddingLeft: 'calc(6ch + 6px)', textIndent: '-6ch' },
    '.cm-gutters': { border: '0', background: 'var(--background)', color: 'var(--faint)' },
    '.cm-activeLine, .cm-activeLineGutter': { background: '#ffffff0a' },
    '.cm-cursor': { borderColor: 'var(--gold)' },
    '.cm-selectionBackground, &.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground': { background: '#3b3560' },
    '.cm-tooltip, .cm-panels': { border: '1px solid var(--edge)', background: 'var(--raised)' },
    '.cm-help, .cm-diagnostic, .cm-completionInfo': { maxWidth: '28rem', padding: '6px 10px', whiteSpace: 'pre-wrap' },
    '.cm-completionDetail': { color: 'var(--faint)' },
  },
  { dark: true },
);

const words = HighlightStyle.define([
  { tag: tags.comment, color: '#9a96a8', fontStyle: 'italic' },
  { tag: tags.string, color: '#b5dc9c' },
  { tag: tags.propertyName, color: '#ffd98a' },
  { tag: [tags.number, tags.atom, tags.bool, tags.null], color: '#8ec8ff' },
]);

export const theme = [surfaces, syntaxHighlighting(words)];
