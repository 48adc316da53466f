// Nothing of our own may go here: the build makes it one file for every language, which the floor's lint treats apart.
export { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
export { pythonLanguage } from '@codemirror/lang-python';
export { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from '@codemirror/language';
export { Compartment } from '@codemirror/state';
export { Decoration, EditorView, keymap, lineNumbers } from '@codemirror/view';
export { classHighlighter } from '@lezer/highlight';
