/** Where a figure or an exercise stands in the course. */
export interface Place {
  readonly id: string;
  /** "Figure 3.2" */
  readonly label: string;
  /** The page that shows it alone. */
  readonly route: string;
  /** Whether this is that page. */
  readonly alone: boolean;
}
