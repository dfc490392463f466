def log = new File(basedir, 'build.log').text
assert log.count('Ran 2 tests (2 test methods)') == 1
assert log.contains('app.TaxTest#isAFifth') && log.contains('app.TillTest#addsTax')
assert log.contains('Left out 2 test methods that no change affects')
