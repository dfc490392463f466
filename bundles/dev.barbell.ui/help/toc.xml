<?xml version="1.0" encoding="UTF-8"?>
<toc label="Barbell" topic="manual/guide.html">
  <topic label="Guide" href="manual/guide.html"/>
  <topic label="Glossary" href="manual/glossary.html"/>
  <topic label="Workbench" href="manual/workbench.html"/>
  <topic label="Failures" href="manual/failures.html"/>
  <topic label="Coverage" href="manual/coverage.html"/>
  <topic label="Graph views" href="manual/graphs.html"/>
  <topic label="Command line" href="manual/command-line.html"/>
  <topic label="Builds" href="manual/builds.html"/>
  <topic label="Continuous integration" href="manual/ci.html"/>
  <topic label="Settings" href="manual/settings.html"/>
  <topic label="Changes" href="manual/changes.html"/>
  <topic label="Strategies" href="manual/strategies.html"/>
  <topic label="Scoring" href="manual/evaluation.html"/>
  <topic label="Risk ranking" href="manual/risk.html"/>
  <topic label="Paths and verdicts" href="manual/paths.html"/>
  <topic label="Diversity" href="manual/diversity.html"/>
  <topic label="Mutation" href="manual/mutation.html"/>
  <topic label="Events" href="manual/events.html"/>
  <topic label="Reliability" href="manual/reliability.html"/>
  <topic label="Recording" href="manual/recording.html"/>
  <topic label="Stored data" href="manual/stored-data.html"/>
  <topic label="Limits" href="manual/limits.html"/>
  <topic label="Figures" href="manual/figures.html"/>
  <topic label="Architecture" href="manual/architecture.html"/>
  <topic label="Licences" href="manual/licences.html"/>
</toc>
