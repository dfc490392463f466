<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.eclipse.ui.commands">
    <category id="dev.barbell.ui.category" name="Barbell"/>
    <command id="dev.barbell.ui.prioritize" name="Prioritize Tests" categoryId="dev.barbell.ui.category"
        description="Rank the project's tests by risk, recording them first if there is no recording"
        defaultHandler="dev.barbell.ui.commands.PrioritizeHandler"/>
    <command id="dev.barbell.ui.run" name="Run Tests in Priority Order" categoryId="dev.barbell.ui.category"
        description="Run the project's tests in their ranked order"
        defaultHandler="dev.barbell.ui.commands.RunHandler"/>
    <command id="dev.barbell.ui.record" name="Record Tests" categoryId="dev.barbell.ui.category"
        description="Run the project's tests with probes, and rank them afresh"
        defaultHandler="dev.barbell.ui.commands.RecordHandler"/>
  </extension>
  <extension point="org.eclipse.ui.commandImages">
    <image commandId="dev.barbell.ui.prioritize" icon="icons/barbell.png"/>
    <image commandId="dev.barbell.ui.run" icon="icons/run.png"/>
    <image commandId="dev.barbell.ui.record" icon="icons/record.png"/>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="popup:org.eclipse.ui.popup.any?after=additions">
      <menu id="dev.barbell.ui.menu" label="Barbell" icon="icons/barbell.png">
        <command commandId="dev.barbell.ui.prioritize" mnemonic="P"/>
        <command commandId="dev.barbell.ui.run" mnemonic="R"/>
        <command commandId="dev.barbell.ui.record" mnemonic="c"/>
        <visibleWhen checkEnabled="false">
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
              </or>
            </iterate>
          </with>
        </visibleWhen>
      </menu>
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
  </extension>
  <extension point="org.eclipse.ui.perspectiveExtensions">
    <perspectiveExtension targetID="org.eclipse.jdt.ui.JavaPerspective">
      <view id="dev.barbell.ui.ranking" relative="org.eclipse.ui.editorss" relationship="bottom" ratio="0.25"
          visible="false"/>
      <viewShortcut id="dev.barbell.ui.ranking"/>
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
  <extension point="org.eclipse.debug.ui.launchConfigurationTabGroups">
    <launchConfigurationTabGroup id="dev.barbell.ui.launch.tabs" type="dev.barbell.ui.launch"
        class="dev.barbell.ui.launch.LaunchTabs" description="Run a project's tests in their ranked order"/>
  </extension>
  <extension point="org.eclipse.ui.startup">
    <startup class="dev.barbell.ui.workspace.ImportAtStartup"/>
  </extension>
</plugin>
