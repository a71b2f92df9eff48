type PageContext = import('#authoring/place.ts').PageContext;

declare namespace App {
  interface Locals {
    onPaper?: PageContext['onPaper'];
    lesson?: PageContext['lesson'];
    alone?: PageContext['alone'];
    onward?: PageContext['onward'];
    /** How many terms the page has had, which gives each definition its own id. */
    terms?: number;
  }
}
