def log = new File(basedir, 'build.log').text
assert log.count('Ran 2 tests (2 test methods)') == 1
assert log.contains('app.TaxTest#isAFifth') && log.contains('app.TillTest#addsTax')
assert log.contains('Left out 2 test methods that no change affects')
assert log.count('Ran 1 test (1 test method)') == 1 && log.count('app.TaxTest#isAFifth') == 2 && log.count('app.TillTest#addsTax') == 1
