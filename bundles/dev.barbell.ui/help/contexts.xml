<?xml version="1.0" encoding="UTF-8"?>
<!-- Each id ends that of a view. -->
<contexts>
  <context id="ranking">
    <description>The order in which to run the tests, with the reason for each place.</description>
    <topic label="Test Ranking" href="manual/workbench.html#test-ranking-view"/>
  </context>
  <context id="coverage">
    <description>The lines and branches that no test runs, the riskiest first.</description>
    <topic label="Coverage" href="manual/coverage.html#in-the-workbench"/>
  </context>
  <context id="paths">
    <description>The call paths that tests take, and those that none does.</description>
    <topic label="Call Paths" href="manual/graphs.html#call-paths"/>
  </context>
  <context id="network">
    <description>The classes by risk, and the flows between them.</description>
    <topic label="Risk Network" href="manual/graphs.html#risk-network"/>
  </context>
  <context id="redundant">
    <description>The tests that add no coverage to another.</description>
    <topic label="Verdicts" href="manual/paths.html#verdicts"/>
  </context>
  <context id="failures">
    <description>The tests that failed in their last run, and the likeliest cause of each.</description>
    <topic label="Failures" href="manual/failures.html"/>
  </context>
  <context id="runners">
    <description>The tests that run a line, a method or a class.</description>
    <topic label="Commands" href="manual/workbench.html#commands"/>
  </context>
  <context id="diversity">
    <description>Where many tests all push the code the same way.</description>
    <topic label="Diversity" href="manual/diversity.html#in-the-workbench"/>
  </context>
  <context id="mutants">
    <description>Which tests kill which mutants.</description>
    <topic label="Mutants" href="manual/mutation.html#in-the-workbench"/>
  </context>
  <context id="reliability">
    <description>The methods and variables that most need guarding.</description>
    <topic label="Reliability" href="manual/reliability.html#in-the-workbench"/>
  </context>
</contexts>
