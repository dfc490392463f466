<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.eclipse.ui.commands">
    <category id="dev.barbell.ui.category" name="Barbell"/>
    <command id="dev.barbell.ui.prioritize" name="Prioritize Tests" categoryId="dev.barbell.ui.category"
        description="Rank the project's tests by risk, recording them first if there is no recording"
        defaultHandler="dev.barbell.ui.commands.MenuCommandHandler:PRIORITIZE"/>
    <command id="dev.barbell.ui.run" name="Run Tests in Priority Order" categoryId="dev.barbell.ui.category"
        description="Run the project's tests in their ranked order"
        defaultHandler="dev.barbell.ui.commands.MenuCommandHandler:RUN"/>
    <command id="dev.barbell.ui.runAffected" name="Run Affected Tests" categoryId="dev.barbell.ui.category"
             description="Run the tests that the changes since the recording can reach, likeliest to fail first"
             defaultHandler="dev.barbell.ui.commands.MenuCommandHandler:RUN_AFFECTED"/>
    <command id="dev.barbell.ui.runOnSave" name="Run Affected Tests on Save" categoryId="dev.barbell.ui.category"
        description="Switch on or off a run of the affected tests after each save"
        defaultHandler="dev.barbell.ui.failures.RunOnSaveHandler"/>
    <command id="dev.barbell.ui.showFailures" name="Show Why Tests Fail" categoryId="dev.barbell.ui.category"
        description="List the failed tests with the edits that they ran, and prove the cause"
        defaultHandler="dev.barbell.ui.commands.MenuCommandHandler:SHOW_FAILURES"/>
    <command id="dev.barbell.ui.record" name="Record Tests" categoryId="dev.barbell.ui.category"
        description="Run the project's tests with probes, and rank them afresh"
        defaultHandler="dev.barbell.ui.commands.MenuCommandHandler:RECORD"/>
    <command id="dev.barbell.ui.recordProgram" name="Record Program Run" categoryId="dev.barbell.ui.category"
        description="Run a Java Application launch with probes, and add it to the recording as a test case"
        defaultHandler="dev.barbell.ui.commands.MenuCommandHandler:RECORD_PROGRAM"/>
    <command id="dev.barbell.ui.showCoverage" name="Show Coverage" categoryId="dev.barbell.ui.category"
        description="Colour the lines that tests run and miss, and list what is missed by risk"
        defaultHandler="dev.barbell.ui.commands.MenuCommandHandler:SHOW_COVERAGE"/>
    <command id="dev.barbell.ui.showPaths" name="Show Call Paths" categoryId="dev.barbell.ui.category"
        description="Show which call paths the tests take, and which they do not"
        defaultHandler="dev.barbell.ui.commands.MenuCommandHandler:SHOW_PATHS"/>
    <command id="dev.barbell.ui.showNetwork" name="Show Risk Network" categoryId="dev.barbell.ui.category"
        description="Show the classes by risk, and the flows between them"
        defaultHandler="dev.barbell.ui.commands.MenuCommandHandler:SHOW_NETWORK"/>
    <command id="dev.barbell.ui.showRunners" name="Show Tests That Run This" categoryId="dev.barbell.ui.category"
        description="List the tests that run a line, a method or a class"
        defaultHandler="dev.barbell.ui.commands.MenuCommandHandler:SHOW_COVERING_TESTS"/>
    <command id="dev.barbell.ui.findRedundant" name="Find Redundant Tests" categoryId="dev.barbell.ui.category"
        description="List and mark the tests that add nothing to another"
        defaultHandler="dev.barbell.ui.commands.MenuCommandHandler:FIND_REDUNDANT"/>
    <command id="dev.barbell.ui.showDiversity" name="Show Diversity" categoryId="dev.barbell.ui.category"
        description="Show where many tests all push the code the same way"
        defaultHandler="dev.barbell.ui.commands.MenuCommandHandler:SHOW_DIVERSITY"/>
    <command id="dev.barbell.ui.mutate" name="Run Mutation Tests" categoryId="dev.barbell.ui.category"
        description="Run PIT on a project, a package or a class, and show which tests kill which mutants"
        defaultHandler="dev.barbell.ui.commands.MenuCommandHandler:MUTATE"/>
    <command id="dev.barbell.ui.mutateChanged" name="Mutate Changed Code" categoryId="dev.barbell.ui.category"
        description="Run PIT on the files that have changed since the recording or their last mutation"
        defaultHandler="dev.barbell.ui.commands.MenuCommandHandler:MUTATE_CHANGED"/>
    <command id="dev.barbell.ui.analyzeReliability" name="Analyze Reliability" categoryId="dev.barbell.ui.category"
        description="Show the methods and variables that most need guarding"
        defaultHandler="dev.barbell.ui.commands.MenuCommandHandler:ANALYZE_RELIABILITY"/>
  </extension>
  <extension point="org.eclipse.ui.bindings">
    <key commandId="dev.barbell.ui.runAffected" sequence="M2+M3+F11"
         schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="dev.barbell.ui.prioritize" sequence="M2+M3+K P"
         schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="dev.barbell.ui.run" sequence="M2+M3+K R"
         schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="dev.barbell.ui.record" sequence="M2+M3+K C"
         schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="dev.barbell.ui.showCoverage" sequence="M2+M3+K V" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="dev.barbell.ui.showPaths" sequence="M2+M3+K A"
         schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="dev.barbell.ui.showRunners" sequence="M2+M3+K T"
         schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
  </extension>
  <extension point="org.eclipse.ui.commandImages">
    <image commandId="dev.barbell.ui.showCoverage" icon="icons/coverage.png"/>
    <image commandId="dev.barbell.ui.showPaths" icon="icons/paths.png"/>
    <image commandId="dev.barbell.ui.showNetwork" icon="icons/network.png"/>
    <image commandId="dev.barbell.ui.showDiversity" icon="icons/diversity.png"/>
    <image commandId="dev.barbell.ui.analyzeReliability" icon="icons/guard.png"/>
    <image commandId="dev.barbell.ui.mutate" icon="icons/mutants.png"/>
    <image commandId="dev.barbell.ui.prioritize" icon="icons/barbell.png"/>
    <image commandId="dev.barbell.ui.run" icon="icons/run.png"/>
    <image commandId="dev.barbell.ui.runAffected" icon="icons/run.png"/>
    <image commandId="dev.barbell.ui.record" icon="icons/record.png"/>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="popup:org.eclipse.ui.popup.any?after=additions">
      <menu id="dev.barbell.ui.menu" label="Barbell" icon="icons/barbell.png">
        <command commandId="dev.barbell.ui.prioritize" mnemonic="P"/>
        <command commandId="dev.barbell.ui.run" mnemonic="R"/>
        <command commandId="dev.barbell.ui.runAffected" mnemonic="e"/>
        <command commandId="dev.barbell.ui.runOnSave" mnemonic="S" style="toggle"/>
        <command commandId="dev.barbell.ui.record" mnemonic="c"/>
        <command commandId="dev.barbell.ui.recordProgram" mnemonic="g"/>
        <separator name="findings" visible="true"/>
        <command commandId="dev.barbell.ui.showFailures" mnemonic="W"/>
        <command commandId="dev.barbell.ui.showCoverage" mnemonic="v"/>
        <command commandId="dev.barbell.ui.showPaths" mnemonic="a"/>
        <command commandId="dev.barbell.ui.showNetwork" mnemonic="N"/>
        <command commandId="dev.barbell.ui.showRunners" mnemonic="T"/>
        <command commandId="dev.barbell.ui.findRedundant" mnemonic="F"/>
        <command commandId="dev.barbell.ui.showDiversity" mnemonic="D"/>
        <command commandId="dev.barbell.ui.analyzeReliability" mnemonic="y"/>
        <separator name="mutation" visible="true"/>
        <command commandId="dev.barbell.ui.mutate" mnemonic="M"/>
        <command commandId="dev.barbell.ui.mutateChanged" mnemonic="h"/>
        <visibleWhen checkEnabled="false">
          <or>
            <with variable="activePartId">
              <equals value="org.eclipse.jdt.ui.CompilationUnitEditor"/>
            </with>
            <with variable="activeMenuSelection">
              <count value="1"/>
              <iterate ifEmpty="false">
                <or>
                  <instanceof value="org.eclipse.core.resources.IProject"/>
                  <instanceof value="org.eclipse.jdt.core.IJavaProject"/>
                  <instanceof value="org.eclipse.jdt.core.IPackageFragmentRoot"/>
                  <instanceof value="org.eclipse.jdt.core.IPackageFragment"/>
                  <instanceof value="org.eclipse.jdt.core.ICompilationUnit"/>
                  <instanceof value="org.eclipse.jdt.core.IType"/>
                  <instanceof value="org.eclipse.jdt.core.IMethod"/>
                </or>
              </iterate>
            </with>
          </or>
        </visibleWhen>
      </menu>
    </menuContribution>
    <menuContribution locationURI="toolbar:org.eclipse.ui.main.toolbar?after=additions">
      <toolbar id="dev.barbell.ui.toolbar" label="Barbell">
        <command commandId="dev.barbell.ui.runAffected" tooltip="Run Affected Tests"/>
        <command commandId="dev.barbell.ui.prioritize" tooltip="Prioritize Tests"/>
      </toolbar>
    </menuContribution>
    <menuContribution locationURI="toolbar:org.eclipse.ui.trim.status">
      <toolbar id="dev.barbell.ui.status" label="Barbell">
        <control id="dev.barbell.ui.saveStatus" class="dev.barbell.ui.failures.SaveStatusItem"/>
      </toolbar>
    </menuContribution>
    <menuContribution locationURI="toolbar:dev.barbell.ui.ranking">
      <command commandId="dev.barbell.ui.run" tooltip="Run Tests in Priority Order"/>
      <command commandId="dev.barbell.ui.record" tooltip="Record Tests"/>
    </menuContribution>
  </extension>
  <extension point="org.eclipse.ui.views">
    <category id="dev.barbell.ui.views" name="Barbell"/>
    <view id="dev.barbell.ui.ranking" name="Test Ranking" category="dev.barbell.ui.views" icon="icons/barbell.png"
        class="dev.barbell.ui.ranking.RankingView"/>
    <view id="dev.barbell.ui.coverage" name="Coverage" category="dev.barbell.ui.views" icon="icons/coverage.png"
        class="dev.barbell.ui.coverage.CoverageView"/>
    <view id="dev.barbell.ui.paths" name="Call Paths" category="dev.barbell.ui.views" icon="icons/paths.png"
        class="dev.barbell.ui.paths.CallPathsView"/>
    <view id="dev.barbell.ui.network" name="Risk Network" category="dev.barbell.ui.views" icon="icons/network.png"
        class="dev.barbell.ui.network.RiskNetworkView"/>
    <view id="dev.barbell.ui.redundant" name="Redundant Tests" category="dev.barbell.ui.views" icon="icons/barbell.png"
        class="dev.barbell.ui.testlists.RedundantView"/>
    <view id="dev.barbell.ui.runners" name="Tests That Run This" category="dev.barbell.ui.views" icon="icons/run.png"
        class="dev.barbell.ui.testlists.CoveringTestsView"/>
    <view id="dev.barbell.ui.failures" name="Failures" category="dev.barbell.ui.views" icon="icons/untested.png"
        class="dev.barbell.ui.failures.FailuresView"/>
    <view id="dev.barbell.ui.diversity" name="Diversity" category="dev.barbell.ui.views" icon="icons/diversity.png"
        class="dev.barbell.ui.diversity.DiversityView"/>
    <view id="dev.barbell.ui.mutants" name="Mutants" category="dev.barbell.ui.views" icon="icons/mutants.png"
        class="dev.barbell.ui.mutants.MutantsView"/>
    <view id="dev.barbell.ui.reliability" name="Reliability" category="dev.barbell.ui.views" icon="icons/guard.png"
        class="dev.barbell.ui.reliability.ReliabilityView"/>
  </extension>
  <extension point="org.eclipse.help.toc">
    <toc file="help/toc.xml" primary="true"/>
  </extension>
  <extension point="org.eclipse.help.contexts">
    <contexts file="help/contexts.xml"/>
  </extension>
  <extension point="org.eclipse.help.contentProducer">
    <contentProducer producer="dev.barbell.ui.help.ManualContentProducer"/>
  </extension>
  <extension point="org.eclipse.ui.perspectives">
    <perspective id="dev.barbell.ui.perspective" name="Barbell" icon="icons/barbell.png"
        class="dev.barbell.ui.views.BarbellPerspective"/>
  </extension>
  <extension point="org.eclipse.ui.perspectiveExtensions">
    <perspectiveExtension targetID="org.eclipse.jdt.ui.JavaPerspective">
      <perspectiveShortcut id="dev.barbell.ui.perspective"/>
      <view id="dev.barbell.ui.ranking" relative="org.eclipse.ui.editorss" relationship="bottom" ratio="0.25"
          visible="false"/>
      <view id="dev.barbell.ui.coverage" relative="dev.barbell.ui.ranking" relationship="stack" visible="false"/>
      <view id="dev.barbell.ui.paths" relative="dev.barbell.ui.ranking" relationship="stack" visible="false"/>
      <view id="dev.barbell.ui.network" relative="dev.barbell.ui.ranking" relationship="stack" visible="false"/>
      <view id="dev.barbell.ui.diversity" relative="dev.barbell.ui.ranking" relationship="stack" visible="false"/>
      <view id="dev.barbell.ui.mutants" relative="dev.barbell.ui.ranking" relationship="stack" visible="false"/>
      <view id="dev.barbell.ui.reliability" relative="dev.barbell.ui.ranking" relationship="stack" visible="false"/>
      <view id="dev.barbell.ui.redundant" relative="org.eclipse.ui.views.ProblemView" relationship="stack"
          visible="false"/>
      <view id="dev.barbell.ui.failures" relative="org.eclipse.ui.views.ProblemView" relationship="stack"
          visible="false"/>
      <view id="dev.barbell.ui.runners" relative="org.eclipse.ui.views.ProblemView" relationship="stack"
          visible="false"/>
      <viewShortcut id="dev.barbell.ui.ranking"/>
      <viewShortcut id="dev.barbell.ui.coverage"/>
      <viewShortcut id="dev.barbell.ui.paths"/>
      <viewShortcut id="dev.barbell.ui.network"/>
      <viewShortcut id="dev.barbell.ui.diversity"/>
      <viewShortcut id="dev.barbell.ui.mutants"/>
      <viewShortcut id="dev.barbell.ui.reliability"/>
    </perspectiveExtension>
  </extension>
  <extension point="org.eclipse.debug.core.launchConfigurationTypes">
    <launchConfigurationType id="dev.barbell.ui.launch" name="Barbell Tests" modes="run,debug"
        delegate="dev.barbell.ui.launch.BarbellLaunchDelegate"
        sourceLocatorId="org.eclipse.jdt.launching.sourceLocator.JavaSourceLookupDirector"
        sourcePathComputerId="org.eclipse.jdt.launching.sourceLookup.javaSourcePathComputer"/>
  </extension>
  <extension point="org.eclipse.debug.ui.launchConfigurationTypeImages">
    <launchConfigurationTypeImage id="dev.barbell.ui.launch.image" configTypeID="dev.barbell.ui.launch"
        icon="icons/barbell.png"/>
  </extension>
  <extension point="org.eclipse.debug.ui.launchShortcuts">
    <shortcut id="dev.barbell.ui.runAs" label="Barbell Tests" icon="icons/barbell.png" modes="run"
        class="dev.barbell.ui.commands.RunAsShortcut">
      <contextualLaunch>
        <enablement>
          <with variable="selection">
            <count value="1"/>
            <iterate>
              <!-- Not on a class, where Run would ask each time whether it or JUnit is meant. -->
              <or>
                <instanceof value="org.eclipse.core.resources.IProject"/>
                <instanceof value="org.eclipse.jdt.core.IJavaProject"/>
                <instanceof value="org.eclipse.jdt.core.IPackageFragmentRoot"/>
                <instanceof value="org.eclipse.jdt.core.IPackageFragment"/>
              </or>
            </iterate>
          </with>
        </enablement>
      </contextualLaunch>
    </shortcut>
  </extension>

  <extension point="org.eclipse.debug.ui.launchConfigurationTabGroups">
    <launchConfigurationTabGroup id="dev.barbell.ui.launch.tabs" type="dev.barbell.ui.launch"
        class="dev.barbell.ui.launch.LaunchTabs" description="Run a project's tests in their ranked order"/>
  </extension>
  <extension point="org.eclipse.ui.startup">
    <startup class="dev.barbell.ui.startup.ImportAtStartup"/>
  </extension>
  <extension point="org.eclipse.ui.startup">
    <startup class="dev.barbell.ui.markers.MarkerUpdater"/>
  </extension>
  <extension point="org.eclipse.ui.startup">
    <startup class="dev.barbell.ui.failures.RunOnSave"/>
  </extension>
  <extension point="org.eclipse.ui.startup">
    <startup class="dev.barbell.ui.coverage.CoverageInEditors"/>
  </extension>

  <extension point="org.eclipse.jdt.ui.javaEditorTextHovers">
    <hover id="dev.barbell.ui.coverageHover" label="Barbell Coverage" description="Lists the tests that run the line."
        class="dev.barbell.ui.coverage.CoverageHover"/>
  </extension>

  <extension point="org.eclipse.e4.ui.css.swt.theme">
    <stylesheet uri="css/dark.css">
      <themeid refid="org.eclipse.e4.ui.css.theme.e4_dark"/>
    </stylesheet>
  </extension>

  <extension id="failure" name="Test Failure" point="org.eclipse.core.resources.markers">
    <super type="org.eclipse.core.resources.problemmarker"/>
    <super type="org.eclipse.core.resources.textmarker"/>
  </extension>
  <extension id="verdict" name="Barbell Verdict" point="org.eclipse.core.resources.markers">
    <super type="org.eclipse.core.resources.problemmarker"/>
    <super type="org.eclipse.core.resources.textmarker"/>
    <persistent value="true"/>
  </extension>
  <extension id="untested" name="Untested Path" point="org.eclipse.core.resources.markers">
    <super type="org.eclipse.core.resources.textmarker"/>
    <persistent value="true"/>
  </extension>
  <extension id="guard" name="Variable to Guard" point="org.eclipse.core.resources.markers">
    <super type="org.eclipse.core.resources.textmarker"/>
    <persistent value="true"/>
  </extension>
  <extension id="survivor" name="Surviving Mutant" point="org.eclipse.core.resources.markers">
    <super type="org.eclipse.core.resources.textmarker"/>
    <persistent value="true"/>
  </extension>
  <extension point="org.eclipse.ui.ide.markerResolution">
    <markerResolutionGenerator markerType="dev.barbell.ui.verdict" class="dev.barbell.ui.markers.QuickFixes"/>
    <markerResolutionGenerator markerType="dev.barbell.ui.untested" class="dev.barbell.ui.markers.QuickFixes"/>
  </extension>
  <extension point="org.eclipse.ui.editors.annotationTypes">
    <type name="dev.barbell.ui.untested" markerType="dev.barbell.ui.untested"/>
    <type name="dev.barbell.ui.covered"/>
    <type name="dev.barbell.ui.partlyCovered"/>
    <type name="dev.barbell.ui.notCovered"/>
    <type name="dev.barbell.ui.unknownCoverage"/>
    <type name="dev.barbell.ui.selectedPath"/>
    <type name="dev.barbell.ui.guard" markerType="dev.barbell.ui.guard"/>
    <type name="dev.barbell.ui.survivor" markerType="dev.barbell.ui.survivor"/>
  </extension>
  <extension point="org.eclipse.ui.editors.markerAnnotationSpecification">
    <specification annotationType="dev.barbell.ui.untested" label="Untested Paths" icon="icons/untested.png"
        colorPreferenceKey="dev.barbell.untested.color" colorPreferenceValue="207,46,28"
        verticalRulerPreferenceKey="dev.barbell.untested.ruler" verticalRulerPreferenceValue="true"
        overviewRulerPreferenceKey="dev.barbell.untested.overview" overviewRulerPreferenceValue="true"
        textPreferenceKey="dev.barbell.untested.text" textPreferenceValue="false"
        contributesToHeader="false" includeOnPreferencePage="true" presentationLayer="2"/>
    <!-- The first three have EclEmma's keys, so its users keep their colours. -->
    <specification annotationType="dev.barbell.ui.covered" label="Covered Lines" icon="icons/covered.png"
        colorPreferenceKey="fullcoverage_color" colorPreferenceValue="192,255,192"
        highlightPreferenceKey="fullcoverage_highlight" highlightPreferenceValue="true"
        verticalRulerPreferenceKey="fullcoverage_verticalRuler" verticalRulerPreferenceValue="true"
        overviewRulerPreferenceKey="fullcoverage_overviewRuler" overviewRulerPreferenceValue="false"
        textPreferenceKey="fullcoverage_text" textPreferenceValue="false"
        contributesToHeader="false" includeOnPreferencePage="true" presentationLayer="0"/>
    <specification annotationType="dev.barbell.ui.partlyCovered" label="Partly Covered Lines" icon="icons/partly.png"
        colorPreferenceKey="partialcoverage_color" colorPreferenceValue="255,255,128"
        highlightPreferenceKey="partialcoverage_highlight" highlightPreferenceValue="true"
        verticalRulerPreferenceKey="partialcoverage_verticalRuler" verticalRulerPreferenceValue="true"
        overviewRulerPreferenceKey="partialcoverage_overviewRuler" overviewRulerPreferenceValue="false"
        textPreferenceKey="partialcoverage_text" textPreferenceValue="false"
        contributesToHeader="false" includeOnPreferencePage="true" presentationLayer="0"/>
    <specification annotationType="dev.barbell.ui.notCovered" label="Lines Not Covered" icon="icons/missed.png"
        colorPreferenceKey="nocoverage_color" colorPreferenceValue="255,160,160"
        highlightPreferenceKey="nocoverage_highlight" highlightPreferenceValue="true"
        verticalRulerPreferenceKey="nocoverage_verticalRuler" verticalRulerPreferenceValue="true"
        overviewRulerPreferenceKey="nocoverage_overviewRuler" overviewRulerPreferenceValue="false"
        textPreferenceKey="nocoverage_text" textPreferenceValue="false"
        contributesToHeader="false" includeOnPreferencePage="true" presentationLayer="0"/>
    <specification annotationType="dev.barbell.ui.unknownCoverage" label="Lines of Unknown Coverage" icon="icons/unknown.png"
        colorPreferenceKey="dev.barbell.unknownCoverage_color" colorPreferenceValue="228,228,228"
        highlightPreferenceKey="dev.barbell.unknownCoverage_highlight" highlightPreferenceValue="true"
        verticalRulerPreferenceKey="dev.barbell.unknownCoverage_verticalRuler" verticalRulerPreferenceValue="true"
        overviewRulerPreferenceKey="dev.barbell.unknownCoverage_overviewRuler" overviewRulerPreferenceValue="false"
        textPreferenceKey="dev.barbell.unknownCoverage_text" textPreferenceValue="false"
        contributesToHeader="false" includeOnPreferencePage="true" presentationLayer="0"/>
    <specification annotationType="dev.barbell.ui.selectedPath" label="Selected Call Path"
        colorPreferenceKey="dev.barbell.selectedPath.color" colorPreferenceValue="70,140,230"
        verticalRulerPreferenceKey="dev.barbell.selectedPath.ruler" verticalRulerPreferenceValue="false"
        overviewRulerPreferenceKey="dev.barbell.selectedPath.overview" overviewRulerPreferenceValue="true"
        textPreferenceKey="dev.barbell.selectedPath.text" textPreferenceValue="true"
        textStylePreferenceKey="dev.barbell.selectedPath.style" textStylePreferenceValue="BOX"
        contributesToHeader="false" includeOnPreferencePage="true" presentationLayer="1"/>
    <specification annotationType="dev.barbell.ui.guard" label="Variables to Guard" icon="icons/guard.png"
        colorPreferenceKey="dev.barbell.guard.color" colorPreferenceValue="230,159,0"
        verticalRulerPreferenceKey="dev.barbell.guard.ruler" verticalRulerPreferenceValue="true"
        overviewRulerPreferenceKey="dev.barbell.guard.overview" overviewRulerPreferenceValue="true"
        textPreferenceKey="dev.barbell.guard.text" textPreferenceValue="false"
        contributesToHeader="false" includeOnPreferencePage="true" presentationLayer="3"/>
    <specification annotationType="dev.barbell.ui.survivor" label="Surviving Mutants" icon="icons/mutants.png"
        colorPreferenceKey="dev.barbell.survivor.color" colorPreferenceValue="150,90,190"
        verticalRulerPreferenceKey="dev.barbell.survivor.ruler" verticalRulerPreferenceValue="true"
        overviewRulerPreferenceKey="dev.barbell.survivor.overview" overviewRulerPreferenceValue="true"
        textPreferenceKey="dev.barbell.survivor.text" textPreferenceValue="false"
        contributesToHeader="false" includeOnPreferencePage="true" presentationLayer="3"/>
  </extension>
  <extension point="org.eclipse.ui.workbench.texteditor.codeMiningProviders">
    <codeMiningProvider id="dev.barbell.ui.counts" label="Barbell's counts of conditionals"
        class="dev.barbell.ui.diversity.BranchCountMiningProvider">
      <enabledWhen>
        <with variable="editorInput">
          <adapt type="org.eclipse.core.resources.IFile">
            <test property="org.eclipse.core.resources.contentTypeId" value="org.eclipse.jdt.core.javaSource"/>
          </adapt>
        </with>
      </enabledWhen>
    </codeMiningProvider>
  </extension>

  <extension point="org.eclipse.ui.preferencePages">
    <page id="dev.barbell.ui.preferences" name="Barbell" class="dev.barbell.ui.preferences.page.BarbellPreferencePage"/>
  </extension>
  <!-- Each element's class attribute names a GraphRenderer. -->
  <extension-point id="renderers" name="Graph Renderers"/>
</plugin>
