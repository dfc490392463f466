def ran(String report) {
    def suites = new groovy.xml.XmlSlurper().parse(new File(basedir, "target/$report"))
    suites.'**'.findAll { it.name() == 'testcase' }*.@classname*.text().sort()
}

def log = new File(basedir, 'build.log').text
assert log.count('Ran 2 tests (2 test methods)') == 1
assert ran('barbell/TEST-barbell.xml') == ['app.TaxTest', 'app.TillTest']
assert log.contains('Left out 2 test methods that no change affects')
assert ran('affected.xml') == []
assert ran('prices.xml') == ['app.TaxTest']
