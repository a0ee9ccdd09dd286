import java.io.BufferedReader;
import java.io.FileReader;
import weka.classifiers.Classifier;
import weka.core.Instances;

/**
 * Runs one of Weka's tree learners, with its default options, on many files in one JVM.
 *
 * <pre>
 * WekaPeer Id3|J48 trees FILE...     prints each tree, followed by a form feed
 * WekaPeer Id3|J48 time RUNS FILE    prints the milliseconds of each run, loading aside
 * </pre>
 */
public class WekaPeer {
  static Instances load(String path) throws Exception {
    try (BufferedReader reader = new BufferedReader(new FileReader(path))) {
      Instances rows = new Instances(reader);
      rows.setClassIndex(rows.numAttributes() - 1);
      return rows;
    }
  }

  static Classifier learn(String name, Instances rows) throws Exception {
    Classifier learner = Classifier.forName("weka.classifiers.trees." + name, new String[0]);
    learner.buildClassifier(rows);
    return learner;
  }

  public static void main(String[] args) throws Exception {
    if (args[1].equals("trees")) {
      for (int i = 2; i < args.length; i++) {
        System.out.print(learn(args[0], load(args[i])) + "\f");
      }
      return;
    }
    Instances rows = load(args[3]);
    for (int run = 0; run < Integer.parseInt(args[2]); run++) {
      long start = System.nanoTime();
      learn(args[0], rows);
      System.out.println((System.nanoTime() - start) / 1e6);
    }
  }
}
