<p class="label">
  <span><b class="outcome win">W</b>White wins by opening here</span>
  <span><b class="outcome loss">L</b>White loses</span>
</p>

<style>
  p {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    column-gap: var(--gap);
  }
  b {
    font-size: 0.9em;
    vertical-align: baseline;
  }
</style>
