import java.io.File;
import java.util.List;
import org.eclipse.emf.codegen.ecore.generator.Generator;
import org.eclipse.emf.codegen.ecore.generator.GeneratorAdapterFactory;
import org.eclipse.emf.codegen.ecore.genmodel.GenJDKLevel;
import org.eclipse.emf.codegen.ecore.genmodel.GenModel;
import org.eclipse.emf.codegen.ecore.genmodel.GenModelFactory;
import org.eclipse.emf.codegen.ecore.genmodel.GenModelPackage;
import org.eclipse.emf.codegen.ecore.genmodel.generator.GenBaseGeneratorAdapter;
import org.eclipse.emf.codegen.ecore.genmodel.generator.GenModelGeneratorAdapterFactory;
import org.eclipse.emf.common.util.BasicMonitor;
import org.eclipse.emf.common.util.Diagnostic;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.EPackage;
import org.eclipse.emf.ecore.plugin.EcorePlugin;
import org.eclipse.emf.ecore.resource.Resource;
import org.eclipse.emf.ecore.resource.ResourceSet;
import org.eclipse.emf.ecore.resource.impl.ResourceSetImpl;
import org.eclipse.emf.ecore.xmi.impl.EcoreResourceFactoryImpl;

/** Generates the model's classes outside Eclipse. Arguments: the Ecore file and the output folder. */
public final class GenerateModel {
    private GenerateModel() {}

    public static void main(String[] args) {
        ResourceSet resources = new ResourceSetImpl();
        resources.getResourceFactoryRegistry().getExtensionToFactoryMap().put("*", new EcoreResourceFactoryImpl());
        Resource ecore = resources.getResource(URI.createFileURI(args[0]), true);
        File output = new File(args[1]);
        EcorePlugin.getPlatformResourceMap().put("model", URI.createFileURI(output.getParent() + "/"));

        GenModel model = GenModelFactory.eINSTANCE.createGenModel();
        resources
                .createResource(URI.createURI("barbell.genmodel"))
                .getContents()
                .add(model);
        model.setModelDirectory("/model/" + output.getName());
        model.setModelName("Barbell");
        model.setComplianceLevel(GenJDKLevel.JDK170_LITERAL);
        model.setRootExtendsClass("org.eclipse.emf.ecore.impl.MinimalEObjectImpl$Container");
        model.setUpdateClasspath(false);
        model.initialize(List.of((EPackage) ecore.getContents().get(0)));
        model.getGenPackages().get(0).setBasePackage("dev.barbell.model");
        model.getGenPackages().get(0).setAdapterFactory(false);
        model.setCanGenerate(true);

        GeneratorAdapterFactory.Descriptor.Registry.INSTANCE.addDescriptor(
                GenModelPackage.eNS_URI, GenModelGeneratorAdapterFactory.DESCRIPTOR);
        Generator generator = new Generator();
        generator.setInput(model);
        Diagnostic result = generator.generate(model, GenBaseGeneratorAdapter.MODEL_PROJECT_TYPE, new BasicMonitor());
        if (result.getSeverity() >= Diagnostic.ERROR) {
            throw new IllegalStateException(result.toString());
        }
    }
}
