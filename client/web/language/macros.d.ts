/** The build puts the language's tag here, in each language's copy of the scripts. */
declare const __LANGUAGE__: string;

declare module '#trans' {
  /** Lingui's macro, for a sentence that holds elements: `<Trans>Press <kbd>H</kbd> for a hint.</Trans>` */
  export function Trans(props: {
    readonly children: import('preact').ComponentChildren;
    readonly context?: string;
    readonly comment?: string;
  }): import('preact').VNode;
}
